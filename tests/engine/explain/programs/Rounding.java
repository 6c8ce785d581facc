// Population moves, with the mean rounded to nearest. It prints each round on one line.
import java.util.*;

public class Rounding {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), low = in.nextInt(), high = in.nextInt(), rounds = 0;
        int[][] a = new int[n][n];
        for (int[] row : a) for (int c = 0; c < n; c++) row[c] = in.nextInt();
        for (; rounds < 50; rounds++) {
            int[][] next = new int[n][n];
            Set<Integer> seen = new HashSet<>();
            for (int start = 0; start < n * n; start++) {
                if (!seen.add(start)) continue;
                List<Integer> cells = new ArrayList<>(List.of(start));
                double sum = 0;
                for (int at = 0; at < cells.size(); at++) {
                    int r = cells.get(at) / n, c = cells.get(at) % n;
                    sum += a[r][c];
                    for (int to = 0; to < n * n; to++) {
                        int gap = Math.abs(a[to / n][to % n] - a[r][c]);
                        boolean beside = Math.abs(to / n - r) + Math.abs(to % n - c) == 1;
                        if (beside && low <= gap && gap <= high && seen.add(to)) cells.add(to);
                    }
                }
                for (int cell : cells) next[cell / n][cell % n] = (int) Math.round(sum / cells.size());
            }
            if (Arrays.deepEquals(a, next)) break;
            a = next;
            System.err.println("round " + (rounds + 1) + ": " + Arrays.deepToString(a));
        }
        System.out.println(rounds);
    }
}
