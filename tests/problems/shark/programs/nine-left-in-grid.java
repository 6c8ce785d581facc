import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), size = 2, eaten = 0, time = 0;
        int[][] map = new int[n][n], dirs = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
        PriorityQueue<int[]> pq = new PriorityQueue<>(Arrays::compare);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if ((map[i][j] = sc.nextInt()) == 9) pq.add(new int[] {0, i, j});
        boolean[][] visited = new boolean[n][n];
        while (!pq.isEmpty()) {
            int[] p = pq.poll();
            if (map[p[1]][p[2]] != 0 && map[p[1]][p[2]] < size) {
                map[p[1]][p[2]] = 0;
                time = p[0];
                if (++eaten == size) {
                    size++;
                    eaten = 0;
                }
                pq.clear();
                visited = new boolean[n][n];
            }
            for (int[] d : dirs) {
                int r = p[1] + d[0], c = p[2] + d[1];
                if (r < 0 || c < 0 || r >= n || c >= n || visited[r][c] || map[r][c] > size) continue;
                visited[r][c] = true;
                pq.add(new int[] {p[0] + 1, r, c});
            }
        }
        System.out.println(time);
    }
}
