import java.util.Scanner;

public class Main {
    static int n, m, best;
    static int[][] map;

    static void spread(boolean[][] sick, int r, int c) {
        if (r < 0 || c < 0 || r >= n || c >= m || map[r][c] == 1 || sick[r][c]) return;
        sick[r][c] = true;
        spread(sick, r + 1, c);
        spread(sick, r - 1, c);
        spread(sick, r, c + 1);
        spread(sick, r, c - 1);
    }

    static void pick(int start, int depth) {
        boolean[][] sick = new boolean[n][m];
        for (int i = 0; i < n * m; i++) if (map[i / m][i % m] == 2) spread(sick, i / m, i % m);
        int safe = 0;
        for (int i = 0; i < n * m; i++) if (map[i / m][i % m] == 0 && !sick[i / m][i % m]) safe++;
        best = Math.max(best, safe);
        if (depth == 3) return;
        for (int i = start; i < n * m; i++) {
            if (map[i / m][i % m] != 0) continue;
            map[i / m][i % m] = 1;
            pick(i + 1, depth + 1);
            map[i / m][i % m] = 0;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        map = new int[n][m];
        for (int[] row : map) for (int c = 0; c < m; c++) row[c] = in.nextInt();
        pick(0, 0);
        System.out.println(best);
    }
}
