import java.util.Scanner;

public class Main {
    static int[][] map, next;

    static void dfs(int r, int c, boolean[][] visited) {
        visited[r][c] = true;
        int height = map[r][c];
        for (int[] p : new int[][] {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            if (map[p[0]][p[1]] == 0) height--;
            else if (!visited[p[0]][p[1]]) dfs(p[0], p[1], visited);
        }
        next[r][c] = Math.max(height, 0);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        map = new int[n][m];
        for (int[] row : map) for (int c = 0; c < m; c++) row[c] = sc.nextInt();
        for (int year = 0; ; year++) {
            boolean[][] visited = new boolean[n][m];
            next = new int[n][m];
            int count = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < m; c++) {
                    if (map[r][c] == 0 || visited[r][c]) continue;
                    dfs(r, c, visited);
                    count++;
                }
            }
            if (count == 0 || count == 2) {
                System.out.println(count == 2 ? year : 0);
                return;
            }
            map = next;
        }
    }
}
