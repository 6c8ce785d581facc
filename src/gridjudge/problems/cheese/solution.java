// Search from the air, not from the cheese. A corner is always outside, so a breadth-first search
// from it finds exactly the outside air, and the cheese that it runs into is what melts.
// One search an hour, for at most 49 hours: O(RC * min(R, C)).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

public class Main {
    static final int EMPTY = 0, CHEESE = 1;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static class Cell {
        final int row, column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    static List<Cell> exposedCheese(int[][] board) {
        int rows = board.length, columns = board[0].length;
        boolean[][] seen = new boolean[rows][columns];
        Queue<Cell> air = new ArrayDeque<>();
        List<Cell> exposed = new ArrayList<>();
        seen[0][0] = true;
        air.add(new Cell(0, 0));
        while (!air.isEmpty()) {
            Cell cell = air.remove();
            for (int d = 0; d < 4; d++) {
                int r = cell.row + DR[d], c = cell.column + DC[d];
                if (r < 0 || r >= rows || c < 0 || c >= columns || seen[r][c]) continue;
                seen[r][c] = true; // Cheese too, or it would count once for each exposed side.
                if (board[r][c] == CHEESE) {
                    exposed.add(new Cell(r, c));
                } else {
                    air.add(new Cell(r, c));
                }
            }
        }
        return exposed;
    }

    static int nextInt() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    public static void main(String[] args) throws IOException {
        int rows = nextInt();
        int columns = nextInt();
        int[][] board = new int[rows][columns];
        for (int[] row : board) {
            for (int c = 0; c < columns; c++) row[c] = nextInt();
        }
        int hours = 0, meltedLast = 0;
        while (true) {
            List<Cell> melting = exposedCheese(board);
            if (melting.isEmpty()) break;
            // It melts only after the search, so that the air gets no further in the same hour.
            for (Cell cell : melting) board[cell.row][cell.column] = EMPTY;
            hours++;
            meltedLast = melting.size();
        }
        System.out.println(hours);
        System.out.println(meltedLast);
    }
}
