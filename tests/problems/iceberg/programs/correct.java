import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        int[][] map = new int[n][m];
        List<int[]> ice = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < m; c++) {
                map[r][c] = Integer.parseInt(st.nextToken());
                if (map[r][c] > 0) ice.add(new int[] {r, c, 0});
            }
        }
        for (int year = 0; !ice.isEmpty(); year++) {
            if (reached(map, ice.get(0)) < ice.size()) {
                System.out.println(year);
                return;
            }
            for (int[] p : ice) {
                p[2] = 0;
                for (int d = 0; d < 4; d++) if (map[p[0] + DR[d]][p[1] + DC[d]] == 0) p[2]++;
            }
            for (int[] p : ice) map[p[0]][p[1]] = Math.max(0, map[p[0]][p[1]] - p[2]);
            ice.removeIf(p -> map[p[0]][p[1]] == 0);
        }
        System.out.println(0);
    }

    static int reached(int[][] map, int[] start) {
        boolean[][] visited = new boolean[map.length][map[0].length];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        visited[start[0]][start[1]] = true;
        int count = 0;
        for (; !queue.isEmpty(); count++) {
            int[] p = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = p[0] + DR[d], c = p[1] + DC[d];
                if (map[r][c] == 0 || visited[r][c]) continue;
                visited[r][c] = true;
                queue.add(new int[] {r, c});
            }
        }
        return count;
    }
}
