import java.util.Scanner;

public class Main {
    static boolean check(int[] line, int l) {
        boolean[] slope = new boolean[line.length];
        for (int i = 0; i < line.length - 1; i++) {
            int diff = line[i] - line[i + 1];
            if (Math.abs(diff) > 1) return false;
            if (diff == 1) {
                if (i + l >= line.length - 1) return false;
                for (int k = i + 1; k <= i + l; k++) {
                    if (line[k] != line[i + 1]) return false;
                    slope[k] = true;
                }
            } else if (diff == -1) {
                for (int k = i; k > i - l; k--) if (k < 0 || line[k] != line[i] || slope[k]) return false;
            }
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), l = sc.nextInt(), answer = 0;
        int[][] lines = new int[2 * n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) lines[i][j] = lines[n + j][i] = sc.nextInt();
        for (int[] line : lines) if (check(line, l)) answer++;
        System.out.println(answer);
    }
}
