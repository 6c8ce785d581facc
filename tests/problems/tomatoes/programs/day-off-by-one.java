import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int m = Integer.parseInt(st.nextToken()), n = Integer.parseInt(st.nextToken());
        int[][] map = new int[n][m];
        Queue<int[]> q = new ArrayDeque<>();
        int unripe = 0;
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                if (map[i][j] == 1) q.add(new int[] {i, j});
                if (map[i][j] == 0) unripe++;
            }
        }
        if (unripe == 0) {
            System.out.println(0);
            return;
        }
        int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
        int day = 0;
        while (!q.isEmpty()) {
            for (int size = q.size(); size > 0; size--) {
                int[] now = q.poll();
                for (int d = 0; d < 4; d++) {
                    int r = now[0] + dr[d], c = now[1] + dc[d];
                    if (r < 0 || c < 0 || r >= n || c >= m || map[r][c] != 0) continue;
                    map[r][c] = 1;
                    unripe--;
                    q.add(new int[] {r, c});
                }
            }
            day++;
        }
        System.out.println(unripe > 0 ? -1 : day);
    }
}
