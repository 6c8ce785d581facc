import java.util.*;

public class Main {
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
    static int[][] arms = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}, {}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[] map = new int[n * m];
        Set<Integer> blind = new HashSet<>();
        for (int i = 0; i < n * m; i++) {
            map[i] = in.nextInt();
            if (map[i] == 0) blind.add(i);
        }
        for (int i = 0; i < n * m; i++) {
            List<Integer> best = new ArrayList<>();
            for (int turn = 0; turn < 4; turn++) {
                List<Integer> gain = new ArrayList<>();
                for (int arm : arms[map[i]]) {
                    int d = (turn + arm) % 4, r = i / m, c = i % m;
                    while (r >= 0 && c >= 0 && r < n && c < m && map[r * m + c] != 6) {
                        if (blind.contains(r * m + c)) gain.add(r * m + c);
                        r += dr[d];
                        c += dc[d];
                    }
                }
                if (gain.size() > best.size()) best = gain;
            }
            blind.removeAll(best);
        }
        System.out.println(blind.size());
    }
}
