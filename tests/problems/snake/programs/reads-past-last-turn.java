import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] map = new int[n + 1][n + 1];
        for (int k = in.nextInt(); k > 0; k--) map[in.nextInt()][in.nextInt()] = 1;
        int l = in.nextInt();
        int[] when = new int[l], turn = new int[l];
        for (int i = 0; i < l; i++) {
            when[i] = in.nextInt();
            turn[i] = in.next().equals("D") ? 1 : 3;
        }
        int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
        ArrayDeque<int[]> snake = new ArrayDeque<>();
        snake.add(new int[] {1, 1});
        map[1][1] = 2;
        int d = 1, time = 0, next = 0;
        while (true) {
            time++;
            int r = snake.getLast()[0] + dr[d], c = snake.getLast()[1] + dc[d];
            if (r < 1 || c < 1 || r > n || c > n || map[r][c] == 2) break;
            if (map[r][c] == 0) {
                int[] tail = snake.poll();
                map[tail[0]][tail[1]] = 0;
            }
            map[r][c] = 2;
            snake.add(new int[] {r, c});
            if (when[next] == time) d = (d + turn[next++]) % 4;
        }
        System.out.println(time);
    }
}
