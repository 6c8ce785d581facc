// The body is a queue: the head joins at one end and, unless it eats, the tail leaves at the other.
// The board marks the same cells, so a collision is found at once. Each second costs O(1).
import java.io.*;
import java.util.*;

public class Main {
    static final int EMPTY = 0, APPLE = 1, SNAKE = 2;
    // Clockwise: right, down, left, up.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    static int secondOfCrash(int[][] board, Map<Integer, String> turns) {
        int n = board.length, row = 0, column = 0, heading = 0;
        Deque<int[]> body = new ArrayDeque<>();
        body.addLast(new int[] {0, 0});
        board[0][0] = SNAKE;
        for (int second = 1; ; second++) {
            row += DR[heading];
            column += DC[heading];
            boolean isOnBoard = 0 <= row && row < n && 0 <= column && column < n;
            // The tail has not moved yet, so running into it is a crash too.
            if (!isOnBoard || board[row][column] == SNAKE) return second;
            if (board[row][column] != APPLE) {
                int[] tail = body.removeFirst();
                board[tail[0]][tail[1]] = EMPTY;
            }
            body.addLast(new int[] {row, column});
            board[row][column] = SNAKE;
            // A turn comes after the move of its second.
            if (turns.containsKey(second)) {
                heading = (heading + (turns.get(second).equals("D") ? 1 : 3)) % 4;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[][] board = new int[n][n];
        for (int apples = Integer.parseInt(in.readLine().trim()); apples > 0; apples--) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            int row = Integer.parseInt(words.nextToken());
            int column = Integer.parseInt(words.nextToken());
            board[row - 1][column - 1] = APPLE;
        }
        Map<Integer, String> turns = new HashMap<>();
        for (int count = Integer.parseInt(in.readLine().trim()); count > 0; count--) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            turns.put(Integer.parseInt(words.nextToken()), words.nextToken());
        }
        System.out.println(secondOfCrash(board, turns));
    }
}
