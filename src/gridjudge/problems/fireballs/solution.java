// Keep a list of the fireballs. A round lands them all on an empty grid, whose cells only add up
// what arrives, and then builds the next list from that grid, so none moves twice.
// A round leaves at most four fireballs to a cell, so the cost is O(K * N^2).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] RIGHT = {0, 1, 1, 1, 0, -1, -1, -1};
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static class Fireball {
        int row;
        int column;
        final int mass;
        final int speed;
        final int direction;

        Fireball(int row, int column, int mass, int speed, int direction) {
            this.row = row;
            this.column = column;
            this.mass = mass;
            this.speed = speed;
            this.direction = direction;
        }

        /** Unlike %, floorMod is never negative here. The speed stays whole, for the averages. */
        void move(int size) {
            row = Math.floorMod(row + DOWN[direction] * speed, size);
            column = Math.floorMod(column + RIGHT[direction] * speed, size);
        }
    }

    /** The fireballs that have landed in one cell. */
    static class Group {
        Fireball last;
        int count;
        int masses;
        int speeds;
        int odd;

        void add(Fireball ball) {
            last = ball;
            count++;
            masses += ball.mass;
            speeds += ball.speed;
            odd += ball.direction % 2;
        }

        void releaseInto(List<Fireball> flying) {
            int mass = masses / 5;
            if (count == 1) {
                flying.add(last);
            } else if (mass > 0) {
                // The parity of the sum would not do: 1 + 1 + 2 is even, and 1 + 1 + 1 is odd.
                boolean alike = odd == 0 || odd == count;
                for (int way = alike ? 0 : 1; way < 8; way += 2) {
                    flying.add(new Fireball(last.row, last.column, mass, speeds / count, way));
                }
            }
        }
    }

    static List<Fireball> playRound(List<Fireball> flying, int size) {
        Group[][] grid = new Group[size][size];
        List<Group> groups = new ArrayList<>();
        for (Fireball ball : flying) {
            ball.move(size);
            if (grid[ball.row][ball.column] == null) {
                grid[ball.row][ball.column] = new Group();
                groups.add(grid[ball.row][ball.column]);
            }
            grid[ball.row][ball.column].add(ball);
        }
        List<Fireball> after = new ArrayList<>();
        for (Group group : groups) {
            group.releaseInto(after);
        }
        return after;
    }

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        int size = nextInt();
        int count = nextInt();
        int rounds = nextInt();
        List<Fireball> flying = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            flying.add(new Fireball(nextInt() - 1, nextInt() - 1, nextInt(), nextInt(), nextInt()));
        }
        for (int round = 0; round < rounds; round++) {
            flying = playRound(flying, size);
        }
        int total = 0;
        for (Fireball ball : flying) {
            total += ball.mass;
        }
        System.out.println(total);
    }
}
