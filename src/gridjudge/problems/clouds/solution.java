// Carry out each command in passes: move and rain, copy water, make clouds. Clouds are marks in a
// grid, because searching a list of them for every cell would cost N^4 a command. O(M * N^2).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int CLOUD = 2; // the water that a cloud takes
    // Clockwise from the left. The input numbers them from 1.
    static final int[][] DIRECTIONS = {
        {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1},
    };
    static final int[][] DIAGONALS = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};

    static final StreamTokenizer input =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int size;
    static int[][] water;

    // Moves the clouds and lets them rain. Returns the cells that got wet.
    static boolean[][] driftAndRain(boolean[][] clouds, int[] direction, int distance) {
        boolean[][] wet = new boolean[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (clouds[row][column]) {
                    // Unlike %, floorMod is never negative.
                    int r = Math.floorMod(row + direction[0] * distance, size);
                    int c = Math.floorMod(column + direction[1] * distance, size);
                    wet[r][c] = true;
                    water[r][c]++;
                }
            }
        }
        return wet;
    }

    // A pass of its own: a diagonal may have been empty until its own cloud rained.
    static void copyWater(boolean[][] wet) {
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                for (int[] diagonal : DIAGONALS) {
                    if (wet[row][column] && hasWater(row + diagonal[0], column + diagonal[1])) {
                        water[row][column]++;
                    }
                }
            }
        }
    }

    // Unlike the clouds, diagonals do not wrap.
    static boolean hasWater(int row, int column) {
        return 0 <= row && row < size && 0 <= column && column < size && water[row][column] > 0;
    }

    static boolean[][] makeClouds(boolean[][] wet) {
        boolean[][] clouds = new boolean[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (water[row][column] >= CLOUD && !wet[row][column]) {
                    water[row][column] -= CLOUD;
                    clouds[row][column] = true;
                }
            }
        }
        return clouds;
    }

    static int totalWater() {
        int total = 0;
        for (int[] row : water) {
            for (int held : row) {
                total += held;
            }
        }
        return total;
    }

    static int readNumber() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    public static void main(String[] args) throws IOException {
        size = readNumber();
        int commands = readNumber();
        water = new int[size][size];
        for (int[] row : water) {
            for (int column = 0; column < size; column++) {
                row[column] = readNumber();
            }
        }
        boolean[][] clouds = new boolean[size][size];
        for (int row = size - 2; row < size; row++) {
            clouds[row][0] = true;
            clouds[row][1] = true;
        }
        for (int command = 0; command < commands; command++) {
            int[] direction = DIRECTIONS[readNumber() - 1];
            int distance = readNumber();
            boolean[][] wet = driftAndRain(clouds, direction, distance);
            copyWater(wet);
            clouds = makeClouds(wet);
        }
        System.out.println(totalWater());
    }
}
