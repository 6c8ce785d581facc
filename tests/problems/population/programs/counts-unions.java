import java.util.*;

public class Main {
    static int n, low, high;
    static int[][] map;
    static boolean[][] visited;
    static List<int[]> union = new ArrayList<>();

    static int dfs(int r, int c) {
        visited[r][c] = true;
        union.add(new int[] {r, c});
        int sum = map[r][c];
        for (int[] next : new int[][] {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            int nr = next[0], nc = next[1];
            if (nr < 0 || nc < 0 || nr >= n || nc >= n || visited[nr][nc]) continue;
            int gap = Math.abs(map[nr][nc] - map[r][c]);
            if (low <= gap && gap <= high) sum += dfs(nr, nc);
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        low = sc.nextInt();
        high = sc.nextInt();
        map = new int[n][n];
        for (int[] row : map) for (int c = 0; c < n; c++) row[c] = sc.nextInt();
        int moves = 0, before;
        do {
            before = moves;
            visited = new boolean[n][n];
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (visited[r][c]) continue;
                    union.clear();
                    int sum = dfs(r, c);
                    for (int[] p : union) map[p[0]][p[1]] = sum / union.size();
                    if (union.size() > 1) moves++;
                }
            }
        } while (moves > before);
        System.out.println(moves);
    }
}
