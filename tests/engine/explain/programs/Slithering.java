// Snake, correct, on a board of characters that is counted from 1. It ends by System.exit.
package 뱀.풀이;

import java.util.*;

public class 뱀_풀이 {
    static class Map {
        char cells[][];

        Map(int n) {
            this.cells = new char[n + 2][n + 2];
            for (char[] row : cells) Arrays.fill(row, '0');
        }
    }

    public static void main(String... words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), r = 1, c = 1, way = 0;
        Map map = new Map(n);
        for (int k = in.nextInt(); k > 0; k--) map.cells[in.nextInt()][in.nextInt()] = '2';
        HashMap<Integer, String> turns = new HashMap<>();
        for (int k = in.nextInt(); k > 0; k--) turns.put(in.nextInt(), in.next());
        Deque<int[]> body = new ArrayDeque<>(List.of(new int[] {1, 1}));
        map.cells[1][1] = '1';
        for (int time = 1; ; time++) {
            r += switch (way) { case 1 -> 1; case 3 -> -1; default -> 0; };
            c += way == 0 ? 1 : way == 2 ? -1 : 0;
            if (r < 1 || c < 1 || r > n || c > n || map.cells[r][c] == '1') {
                System.out.println(time);
                System.exit(0);
            }
            if (map.cells[r][c] != '2') {
                int[] tail = body.poll();
                map.cells[tail[0]][tail[1]] = '0';
            }
            map.cells[r][c] = '1';
            body.add(new int[] {r, c});
            if (turns.containsKey(time)) way = (way + (turns.get(time).equals("D") ? 1 : 3)) % 4;
        }
    }
}
