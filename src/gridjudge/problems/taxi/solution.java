// One breadth-first search from the taxi gives the distance to every passenger, and a second one
// measures the trip of the nearest. Two searches for each passenger: O(M * N^2).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

public class Main {
    static final int STREET = 0;
    static final int FAILURE = -1;
    // More than any tank holds, so a cell that is walled off is simply too far away.
    static final int NO_WAY = 100_000_000;
    static final int[][] DIRECTIONS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static final StreamTokenizer input =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int size;
    static int[][] city;
    // By pickup, or null where nobody waits. Pickups all differ; destinations need not.
    static Cell[][] destinations;

    static class Cell {
        final int row;
        final int column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static int[][] distancesFrom(Cell start) {
        int[][] distance = new int[size][size];
        for (int[] row : distance) {
            Arrays.fill(row, NO_WAY);
        }
        distance[start.row][start.column] = 0;
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            for (int[] direction : DIRECTIONS) {
                int row = cell.row + direction[0];
                int column = cell.column + direction[1];
                if (isStreet(row, column) && distance[row][column] == NO_WAY) {
                    distance[row][column] = distance[cell.row][cell.column] + 1;
                    queue.add(new Cell(row, column));
                }
            }
        }
        return distance;
    }

    static boolean isStreet(int row, int column) {
        return 0 <= row && row < size && 0 <= column && column < size
                && city[row][column] == STREET;
    }

    // The order of the search cannot settle ties. Reading order can, if only a nearer one wins.
    static Cell nearestPickup(int[][] distance) {
        Cell nearest = null;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                boolean isNearer = nearest == null
                        || distance[row][column] < distance[nearest.row][nearest.column];
                if (destinations[row][column] != null && isNearer) {
                    nearest = new Cell(row, column);
                }
            }
        }
        return nearest;
    }

    static int fuelLeft(Cell taxi, int passengers, int fuel) {
        for (int served = 0; served < passengers; served++) {
            int[][] fromTaxi = distancesFrom(taxi);
            Cell pickup = nearestPickup(fromTaxi);
            Cell destination = destinations[pickup.row][pickup.column];
            destinations[pickup.row][pickup.column] = null;
            int approach = fromTaxi[pickup.row][pickup.column];
            int trip = distancesFrom(pickup)[destination.row][destination.column];
            fuel -= approach + trip;
            if (fuel < 0) { // Arriving with an empty tank is a success.
                return FAILURE;
            }
            fuel += 2 * trip;
            taxi = destination;
        }
        return fuel;
    }

    static int readNumber() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static Cell readCell() throws IOException {
        return new Cell(readNumber() - 1, readNumber() - 1);
    }

    public static void main(String[] args) throws IOException {
        size = readNumber();
        int passengers = readNumber();
        int fuel = readNumber();
        city = new int[size][size];
        for (int[] row : city) {
            for (int column = 0; column < size; column++) {
                row[column] = readNumber();
            }
        }
        Cell taxi = readCell();
        destinations = new Cell[size][size];
        for (int i = 0; i < passengers; i++) {
            Cell pickup = readCell();
            destinations[pickup.row][pickup.column] = readCell();
        }
        System.out.println(fuelLeft(taxi, passengers, fuel));
    }
}
