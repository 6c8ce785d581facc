import java.util.Scanner;

public class Main {
    static int[] parent;

    static int find(int x) {
        return parent[x] == x ? x : (parent[x] = find(parent[x]));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int r = sc.nextInt(), c = sc.nextInt();
        int[] board = new int[r * c], count = new int[r * c];
        parent = new int[r * c];
        for (int i = 0; i < r * c; i++) {
            board[i] = sc.nextInt();
            parent[i] = i;
        }
        for (int i = 0; i < r * c; i++) {
            int best = i;
            for (int x = Math.max(0, i / c - 1); x < Math.min(r, i / c + 2); x++)
                for (int y = Math.max(0, i % c - 1); y < Math.min(c, i % c + 2); y++)
                    if (board[x * c + y] < board[best]) best = x * c + y;
            parent[find(i)] = find(best);
        }
        for (int p : parent) count[p]++;
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < r * c; i++) sb.append(count[i]).append(i % c == c - 1 ? '\n' : ' ');
        System.out.print(sb);
    }
}
