import java.util.Scanner;

public class Main {
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
    static int[][] room;
    static int count;

    static void clean(int r, int c, int d) {
        if (room[r][c] == 0) count++;
        room[r][c] = 2;
        for (int i = 0; i < 4; i++) {
            d = (d + 3) % 4;
            if (room[r + dr[d]][c + dc[d]] == 0) clean(r + dr[d], c + dc[d], d);
        }
        if (room[r - dr[d]][c - dc[d]] != 1) clean(r - dr[d], c - dc[d], d);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        room = new int[in.nextInt()][in.nextInt()];
        int r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
        for (int[] row : room)
            for (int j = 0; j < row.length; j++) row[j] = in.nextInt();
        clean(r, c, d);
        System.out.println(count);
    }
}
