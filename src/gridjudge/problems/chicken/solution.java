// One more open shop never raises the cost, so keep exactly M. At most 13 shops give at most 1,716
// choices: try them all. Nothing is in the way, so a distance needs no search of the grid.
// O(choices * houses * M).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static final int HOUSE = 1, SHOP = 2;
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static final List<Cell> houses = new ArrayList<>();
    static final List<Cell> shops = new ArrayList<>();

    static class Cell {
        final int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }

        int distanceTo(Cell other) {
            return Math.abs(row - other.row) + Math.abs(column - other.column);
        }
    }

    static int cityCost(Cell[] open) {
        int total = 0;
        for (Cell house : houses) {
            int nearest = Integer.MAX_VALUE;
            for (Cell shop : open) {
                nearest = Math.min(nearest, house.distanceTo(shop));
            }
            total += nearest;
        }
        return total;
    }

    /**
     * The least cost after filling the rest of `open` with shops from index `first` on. Never going
     * back in the list makes each set come up once, and not once for each of its orders.
     */
    static int leastCost(Cell[] open, int chosen, int first) {
        if (chosen == open.length) {
            return cityCost(open);
        }
        int best = Integer.MAX_VALUE;
        for (int i = first; i < shops.size(); i++) {
            open[chosen] = shops.get(i);
            best = Math.min(best, leastCost(open, chosen + 1, i + 1));
        }
        return best;
    }

    static int readInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    public static void main(String[] args) throws IOException {
        int size = readInt();
        int keep = readInt();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int kind = readInt();
                if (kind == HOUSE) {
                    houses.add(new Cell(row, column));
                } else if (kind == SHOP) {
                    shops.add(new Cell(row, column));
                }
            }
        }
        System.out.println(leastCost(new Cell[keep], 0, 0));
    }
}
