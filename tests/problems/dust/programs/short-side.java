import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int R = in.nextInt(), C = in.nextInt(), T = in.nextInt(), down = 0, sum = 2;
        int[][] a = new int[R][C];
        for (int i = 0; i < R; i++) {
            for (int j = 0; j < C; j++) a[i][j] = in.nextInt();
            if (a[i][0] == -1) down = i;
        }
        int up = down - 1;
        while (T-- > 0) {
            int[][] b = new int[R][C];
            for (int i = 0; i < R; i++)
                for (int j = 0; j < C; j++) {
                    b[i][j] += a[i][j];
                    for (int[] p : new int[][] {{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}}) {
                        if (p[0] < 0 || p[1] < 0 || p[0] >= R || p[1] >= C) continue;
                        if (a[p[0]][p[1]] == -1) continue;
                        b[p[0]][p[1]] += a[i][j] / 5;
                        b[i][j] -= a[i][j] / 5;
                    }
                }
            a = b;
            for (int i = up - 1; i > 0; i--) a[i][0] = a[i - 1][0];
            for (int j = 0; j < C - 1; j++) a[0][j] = a[0][j + 1];
            for (int i = 0; i < up; i++) a[i][C - 1] = a[i + 1][C - 1];
            for (int j = C - 1; j > 1; j--) a[up][j] = a[up][j - 1];
            for (int i = down + 1; i < R - 1; i++) a[i][0] = a[i + 1][0];
            for (int j = 0; j < C - 1; j++) a[R - 1][j] = a[R - 1][j + 1];
            for (int i = R - 1; i > down + 1; i--) a[i][C - 1] = a[i - 1][C - 1];
            for (int j = C - 1; j > 1; j--) a[down][j] = a[down][j - 1];
            a[up][1] = a[down][1] = 0;
        }
        for (int[] row : a) for (int v : row) sum += v;
        System.out.println(sum);
    }
}
