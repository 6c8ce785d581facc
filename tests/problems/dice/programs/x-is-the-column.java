import java.util.Scanner;

public class Main {
    static int[] die = new int[7];  // 1 top, 2 north, 3 east, 4 west, 5 south, 6 bottom

    static void cycle(int from, int to) {
        int top = die[1];
        die[1] = die[from];
        die[from] = die[6];
        die[6] = die[to];
        die[to] = top;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int col = in.nextInt(), row = in.nextInt();
        int k = in.nextInt();
        int[][] map = new int[n][m];
        for (int[] line : map)
            for (int j = 0; j < m; j++) line[j] = in.nextInt();
        StringBuilder out = new StringBuilder();
        while (k-- > 0) {
            int command = in.nextInt();
            int r = row + (command == 4 ? 1 : command == 3 ? -1 : 0);
            int c = col + (command == 1 ? 1 : command == 2 ? -1 : 0);
            if (r < 0 || c < 0 || r >= n || c >= m) continue;
            row = r;
            col = c;
            if (command == 1) cycle(4, 3);
            if (command == 2) cycle(3, 4);
            if (command == 3) cycle(5, 2);
            if (command == 4) cycle(2, 5);
            if (map[r][c] == 0) {
                map[r][c] = die[6];
            } else {
                die[6] = map[r][c];
                map[r][c] = 0;
            }
            out.append(die[1]).append('\n');
        }
        System.out.print(out);
    }
}
