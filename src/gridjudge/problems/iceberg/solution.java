// Year by year: search the ice from one cell, and melt it if that search reached all of it.
// The cells of ice are kept in a list, so a year costs as much as the ice that is left.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static class Cell {
        final int r, c;

        Cell(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int[][] height;
    static boolean[][] seen;
    static final List<Cell> ice = new ArrayList<>();

    static boolean isOnePiece() {
        for (Cell cell : ice) seen[cell.r][cell.c] = false;
        Cell start = ice.get(0);
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(start);
        seen[start.r][start.c] = true;
        int reached = 0;
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            reached++;
            for (int d = 0; d < 4; d++) {
                // The border is all sea, so a cell of ice has four neighbours on the map.
                int r = cell.r + DR[d];
                int c = cell.c + DC[d];
                if (height[r][c] > 0 && !seen[r][c]) {
                    seen[r][c] = true; // Mark it now, or it is queued again from another side.
                    queue.add(new Cell(r, c));
                }
            }
        }
        return reached == ice.size();
    }

    static int sidesOnSea(Cell cell) {
        int sides = 0;
        for (int d = 0; d < 4; d++) {
            if (height[cell.r + DR[d]][cell.c + DC[d]] == 0) sides++;
        }
        return sides;
    }

    static void melt() {
        // Every loss comes first: a cell that melts this year is not yet sea to its neighbours.
        int[] losses = new int[ice.size()];
        for (int i = 0; i < ice.size(); i++) losses[i] = sidesOnSea(ice.get(i));
        for (int i = 0; i < ice.size(); i++) {
            Cell cell = ice.get(i);
            height[cell.r][cell.c] = Math.max(0, height[cell.r][cell.c] - losses[i]);
        }
        ice.removeIf(cell -> height[cell.r][cell.c] == 0);
    }

    static int yearOfSplit() {
        for (int year = 0; !ice.isEmpty(); year++) {
            if (!isOnePiece()) return year;
            melt();
        }
        return 0; // It has melted away without splitting.
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(line.nextToken());
        int columns = Integer.parseInt(line.nextToken());
        height = new int[rows][columns];
        seen = new boolean[rows][columns];
        for (int r = 0; r < rows; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < columns; c++) {
                height[r][c] = Integer.parseInt(line.nextToken());
                if (height[r][c] > 0) ice.add(new Cell(r, c));
            }
        }
        System.out.println(yearOfSplit());
    }
}
