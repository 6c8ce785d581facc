// For each meal, search breadth first from the shark, and take the fish with the least
// (distance, row, column). No order of the directions can settle those ties by itself.
// Fewer than N^2 meals, each with a search of at most N^2 cells: O(N^4).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final int WATER = 0, SHARK = 9;
    static final int START_SIZE = 2;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int side;
    static int[][] sea;

    static class Place {
        final int distance, row, column;

        Place(int distance, int row, int column) {
            this.distance = distance;
            this.row = row;
            this.column = column;
        }

        boolean comesBefore(Place other) {
            if (distance != other.distance) return distance < other.distance;
            if (row != other.row) return row < other.row;
            return column < other.column;
        }
    }

    /** The fish that the shark eats next, or null if it can get to none. */
    static Place nextPrey(Place shark, int size) {
        boolean[][] seen = new boolean[side][side];
        Queue<Place> queue = new ArrayDeque<>();
        Place best = null;
        seen[shark.row][shark.column] = true;
        queue.add(new Place(0, shark.row, shark.column));
        while (!queue.isEmpty()) {
            Place place = queue.remove();
            int fish = sea[place.row][place.column];
            boolean isFood = fish != WATER && fish < size;
            if (isFood && (best == null || place.comesBefore(best))) best = place;
            for (int d = 0; d < 4; d++) {
                int r = place.row + DR[d], c = place.column + DC[d];
                if (r < 0 || r >= side || c < 0 || c >= side || seen[r][c]) continue;
                // A fish of the shark's own size is no food, but no obstacle either.
                if (sea[r][c] > size) continue;
                seen[r][c] = true;
                queue.add(new Place(place.distance + 1, r, c));
            }
        }
        return best;
    }

    static int secondsOfHunting(Place start) {
        int size = START_SIZE, meals = 0, seconds = 0;
        for (Place prey = nextPrey(start, size); prey != null; prey = nextPrey(prey, size)) {
            seconds += prey.distance;
            sea[prey.row][prey.column] = WATER;
            meals++;
            if (meals == size) {
                size++;
                meals = 0;
            }
        }
        return seconds;
    }

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        side = nextInt();
        sea = new int[side][side];
        Place start = null;
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                sea[r][c] = nextInt();
                if (sea[r][c] == SHARK) {
                    start = new Place(0, r, c);
                    sea[r][c] = WATER; // A 9 that stayed would block the way like a large fish.
                }
            }
        }
        System.out.println(secondsOfHunting(start));
    }
}
