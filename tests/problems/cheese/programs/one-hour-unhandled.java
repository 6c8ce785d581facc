import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), time = 0, before = 0;
        int[][] map = new int[n][m];
        for (int[] row : map) for (int j = 0; j < m; j++) row[j] = sc.nextInt();
        int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        while (true) {
            boolean[][] visited = new boolean[n][m];
            Deque<int[]> q = new ArrayDeque<>();
            q.add(new int[] {0, 0});
            while (!q.isEmpty()) {
                int[] p = q.poll();
                for (int[] d : dirs) {
                    int r = p[0] + d[0], c = p[1] + d[1];
                    if (r < 0 || c < 0 || r >= n || c >= m || visited[r][c]) continue;
                    visited[r][c] = true;
                    if (map[r][c] == 0) q.add(new int[] {r, c});
                    map[r][c] = 0;
                }
            }
            time++;
            int left = 0;
            for (int[] row : map) for (int v : row) left += v;
            if (left == 0) break;
            before = left;
        }
        System.out.println(time);
        System.out.println(before);
    }
}
