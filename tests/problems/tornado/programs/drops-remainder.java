import java.io.*;

public class Main {
    static int[][] SHARES = {{2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7},
        {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1}};
    static int[] DR = {0, 1, 0, -1}, DC = {-1, 0, 1, 0};
    static int n;

    static boolean inside(int r, int c) {
        return r >= 0 && c >= 0 && r < n && c < n;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        n = (int) in.nval;
        int[][] map = new int[n][n];
        for (int i = 0; i < n * n; i++) {
            in.nextToken();
            map[i / n][i % n] = (int) in.nval;
        }
        boolean[][] visited = new boolean[n][n];
        int r = n / 2, c = n / 2, d = 3, answer = 0;
        while (r != 0 || c != 0) {
            visited[r][c] = true;
            if (!visited[r + DR[(d + 1) % 4]][c + DC[(d + 1) % 4]]) d = (d + 1) % 4;
            r += DR[d];
            c += DC[d];
            int alpha = map[r][c];
            for (int[] s : SHARES) {
                int y = r + s[0] * DR[d] + s[1] * DC[d], x = c + s[0] * DC[d] + s[1] * DR[d];
                int part = map[r][c] * s[2] / 100;
                alpha -= part;
                if (inside(y, x)) map[y][x] += part;
                else answer += part;
            }
            if (inside(r + DR[d], c + DC[d])) map[r + DR[d]][c + DC[d]] += alpha;
        }
        System.out.println(answer);
    }
}
