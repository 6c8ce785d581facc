// Each cell counts its trees by age, so one division feeds a whole age. The ages are kept
// youngest first: seedlings are always the youngest and go in front, so nothing is ever sorted.
// Cost: K * N * N times the number of different ages on a cell.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    private static final int FIRST_FOOD = 5;
    private static final int SEEDING_EVERY = 5;
    private static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    private static class Generation {
        int age;
        int count;

        Generation(int age, int count) {
            this.age = age;
            this.count = count;
        }
    }

    private static class Grove {
        final Deque<Generation> generations = new ArrayDeque<>();

        // Spring and summer. Returns the food that is left.
        int feed(int food) {
            int fromDead = 0; // Kept apart, since no tree may eat it in this spring.
            for (Generation generation : generations) {
                int fed = Math.min(generation.count, food / generation.age);
                food -= generation.age * fed;
                fromDead += generation.age / 2 * (generation.count - fed);
                generation.age++;
                generation.count = fed;
            }
            // Once a tree starves, so do all the older ones: the ages that died out come last.
            while (!generations.isEmpty() && generations.getLast().count == 0) {
                generations.removeLast();
            }
            return food + fromDead;
        }

        void plant(int age, int count) {
            if (generations.isEmpty() || generations.getFirst().age != age) {
                generations.addFirst(new Generation(age, 0));
            }
            generations.getFirst().count += count;
        }

        int parents() {
            int trees = 0;
            for (Generation generation : generations) {
                if (generation.age % SEEDING_EVERY == 0) {
                    trees += generation.count;
                }
            }
            return trees;
        }
    }

    private static int size;
    private static int[][] supply;
    private static int[][] food;
    private static Grove[][] groves;

    private static void autumn(int row, int column) {
        int parents = groves[row][column].parents();
        if (parents == 0) {
            return;
        }
        for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, size - 1); r++) {
            for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, size - 1); c++) {
                if (r != row || c != column) {
                    groves[r][c].plant(1, parents);
                }
            }
        }
    }

    private static void passYear() {
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                food[row][column] = groves[row][column].feed(food[row][column]);
            }
        }
        // Spring must be over everywhere first, or a seedling would eat in the year of its birth.
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                autumn(row, column);
                food[row][column] += supply[row][column];
            }
        }
    }

    private static int livingTrees() {
        int living = 0;
        for (Grove[] row : groves) {
            for (Grove grove : row) {
                for (Generation generation : grove.generations) {
                    living += generation.count;
                }
            }
        }
        return living;
    }

    private static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    public static void main(String[] args) throws IOException {
        size = nextInt();
        int planted = nextInt();
        int years = nextInt();
        supply = new int[size][size];
        food = new int[size][size];
        groves = new Grove[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                supply[row][column] = nextInt();
                food[row][column] = FIRST_FOOD;
                groves[row][column] = new Grove();
            }
        }
        for (int i = 0; i < planted; i++) {
            int row = nextInt() - 1; // x is the row.
            int column = nextInt() - 1;
            groves[row][column].plant(nextInt(), 1);
        }
        for (int year = 0; year < years; year++) {
            passYear();
        }
        System.out.println(livingTrees());
    }
}
