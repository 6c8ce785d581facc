// Each step in a road dictates where its ramp must lie, so there is nothing to choose: walk along
// the road, and at each step check and mark the L cells on the lower side.
// No cell is marked twice, so the 2N roads take O(N^2) in all.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static boolean isPassable(int[] road, int length) {
        boolean[] hasRamp = new boolean[road.length]; // Fresh marks: each road is judged alone.
        for (int step = 1; step < road.length; step++) {
            int rise = road[step] - road[step - 1];
            if (rise == 0) continue;
            if (Math.abs(rise) > 1) return false;
            int start = rise == 1 ? step - length : step;
            if (start < 0 || start + length > road.length) return false;
            for (int cell = start; cell < start + length; cell++) {
                if (hasRamp[cell] || road[cell] != road[start]) return false;
                hasRamp[cell] = true;
            }
        }
        return true;
    }

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        int side = nextInt();
        int length = nextInt();
        int[][] roads = new int[2 * side][side]; // The rows, then the columns.
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                int height = nextInt();
                roads[r][c] = height;
                roads[side + c][r] = height;
            }
        }
        int passable = 0;
        for (int[] road : roads) {
            if (isPassable(road, length)) passable++;
        }
        System.out.println(passable);
    }
}
