// Iceberg, printing the start and each year on standard output. The test replaces FAULT.
import java.util.*;

public class Melting {
    static int[] dr = {0, 1, 0, -1};

    static int fill(int[][] a, boolean[][] seen, int r, int c) {
        if (a[r][c] <= 0 || seen[r][c]) return 0;
        seen[r][c] = true;
        for (int d = 0; d < 4; d++) fill(a, seen, r + dr[d], c + dr[3 - d]);
        return 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] a = new int[n][m];
        for (int[] row : a) for (int c = 0; c < m; c++) row[c] = in.nextInt();
        for (int year = 0; ; year++) {
            System.out.println("year " + year);
            for (int[] row : a) System.out.println(Arrays.toString(row));
            int pieces = 0;
            boolean[][] seen = new boolean[n][m];
            for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) pieces += fill(a, seen, r, c);
            if (pieces != 1 || year == 50) {
                System.out.println(pieces > 0 ? year : 0);
                return;
            }
            int[][] b = FAULT == 1 ? a : Arrays.stream(a).map(int[]::clone).toArray(int[][]::new);
            for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) {
                if (a[r][c] <= 0) continue;
                for (int d = 0; d < 4; d++) if (b[r + dr[d]][c + dr[3 - d]] == 0) a[r][c]--;
                if (FAULT != 2) a[r][c] = Math.max(a[r][c], 0);
            }
        }
    }
}
