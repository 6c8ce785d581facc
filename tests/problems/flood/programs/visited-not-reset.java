import java.util.Scanner;

public class Main {
    static int n;
    static int[][] map;
    static boolean[][] visited;

    static int dfs(int x, int y, int h) {
        if (x < 0 || y < 0 || x >= n || y >= n || visited[x][y] || map[x][y] <= h) return 0;
        visited[x][y] = true;
        dfs(x + 1, y, h);
        dfs(x - 1, y, h);
        dfs(x, y + 1, h);
        dfs(x, y - 1, h);
        return 1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n][n];
        visited = new boolean[n][n];
        for (int[] row : map) for (int j = 0; j < n; j++) row[j] = sc.nextInt();
        int max = 1;
        for (int h = 1; h <= 100; h++) {
            int count = 0;
            for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) count += dfs(i, j, h);
            max = Math.max(max, count);
        }
        System.out.println(max);
    }
}
