// A shark that bounces along a line of L cells is really going round a lap of 2(L - 1) steps, so
// one remainder moves it, however fast it is. Each second the sharks swim into a new, empty sea,
// where only those that have moved can meet. O(R * C * C).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int UP = 1, DOWN = 2, RIGHT = 3, LEFT = 4;
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int rows, columns;

    static class Shark {
        final int size;
        final boolean vertical;
        int velocity; // cells a second; negative for up or left

        Shark(int speed, int direction, int size) {
            this.size = size;
            vertical = direction == UP || direction == DOWN;
            velocity = direction == UP || direction == LEFT ? -speed : speed;
        }

        /** Moves for one second along a line of cells 0..length - 1, and returns where it ends. */
        int bounce(int position, int length) {
            int lap = 2 * (length - 1);
            int onLap = Math.floorMod(position + velocity, lap); // % can be negative.
            if (onLap < length) {
                return onLap;
            }
            velocity = -velocity; // The second half of the lap is the way back.
            return lap - onLap;
        }
    }

    static int catchShark(Shark[][] sea, int column) {
        for (int row = 0; row < rows; row++) {
            Shark shark = sea[row][column];
            if (shark != null) {
                sea[row][column] = null;
                return shark.size;
            }
        }
        return 0;
    }

    static Shark[][] swim(Shark[][] sea) {
        Shark[][] arrived = new Shark[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Shark shark = sea[row][column];
                if (shark == null) {
                    continue;
                }
                int toRow = shark.vertical ? shark.bounce(row, rows) : row;
                int toColumn = shark.vertical ? column : shark.bounce(column, columns);
                Shark rival = arrived[toRow][toColumn];
                if (rival == null || rival.size < shark.size) {
                    arrived[toRow][toColumn] = shark;
                }
            }
        }
        return arrived;
    }

    static int readInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    public static void main(String[] args) throws IOException {
        rows = readInt();
        columns = readInt();
        int count = readInt();
        Shark[][] sea = new Shark[rows][columns];
        for (int i = 0; i < count; i++) {
            int row = readInt() - 1;
            int column = readInt() - 1;
            int speed = readInt();
            int direction = readInt();
            int size = readInt();
            sea[row][column] = new Shark(speed, direction, size);
        }

        int total = 0;
        for (int column = 0; column < columns; column++) {
            total += catchShark(sea, column);
            sea = swim(sea);
        }
        System.out.println(total);
    }
}
