// For each command, first decide which way every gear will turn, spreading outwards from the named
// one, and only then turn them: a gear that turns early shows its neighbour the wrong tooth.
// O(K), as there are only 32 teeth.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int GEARS = 4, TEETH = 8;
    static final int TOP = 0, RIGHT = 2, LEFT = 6; // teeth, counted clockwise

    static boolean areLinked(char[] left, char[] right) {
        return left[RIGHT] != right[LEFT];
    }

    /** For each gear: 1 for clockwise, -1 for anticlockwise, 0 if it stands still. */
    static int[] planTurns(char[][] gears, int named, int direction) {
        int[] turns = new int[GEARS];
        turns[named] = direction;
        for (int i = named + 1; i < GEARS && areLinked(gears[i - 1], gears[i]); i++) {
            turns[i] = -turns[i - 1];
        }
        for (int i = named - 1; i >= 0 && areLinked(gears[i], gears[i + 1]); i--) {
            turns[i] = -turns[i + 1];
        }
        return turns;
    }

    /** The teeth are listed clockwise, so a clockwise turn takes each to the next index. */
    static char[] turned(char[] gear, int direction) {
        char[] result = new char[TEETH];
        for (int tooth = 0; tooth < TEETH; tooth++) {
            result[Math.floorMod(tooth + direction, TEETH)] = gear[tooth];
        }
        return result;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        char[][] gears = new char[GEARS][]; // As a number, a gear would lose its leading zeros.
        for (int i = 0; i < GEARS; i++) {
            gears[i] = reader.readLine().trim().toCharArray();
        }
        int commands = Integer.parseInt(reader.readLine().trim());
        for (int k = 0; k < commands; k++) {
            StringTokenizer words = new StringTokenizer(reader.readLine());
            int named = Integer.parseInt(words.nextToken()) - 1;
            int direction = Integer.parseInt(words.nextToken());
            int[] turns = planTurns(gears, named, direction);
            for (int i = 0; i < GEARS; i++) {
                gears[i] = turned(gears[i], turns[i]);
            }
        }

        int score = 0;
        for (int i = 0; i < GEARS; i++) {
            if (gears[i][TOP] == '1') {
                score += 1 << i;
            }
        }
        System.out.println(score);
    }
}
