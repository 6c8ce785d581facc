import java.util.Scanner;

public class Main {
    static String map = "";
    static int width, best = 11;

    static int roll(int at, int step, int other) {
        while (map.charAt(at) != 'O' && map.charAt(at + step) != '#') {
            if (at + step == other && map.charAt(other) != 'O') break;
            at += step;
        }
        return at;
    }

    static void dfs(int red, int blue, int count, int last) {
        if (count >= best) return;
        for (int step : new int[] {-width, width, -1, 1}) {
            if (step == last) continue;
            int r = roll(red, step, blue);
            int b = roll(blue, step, r);
            r = roll(r, step, b);
            if (r == red) continue;
            if (map.charAt(b) == 'O') continue;
            if (map.charAt(r) == 'O') best = Math.min(best, count);
            else dfs(r, b, count + 1, step);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt();
        width = in.nextInt();
        for (int i = 0; i < height; i++) map += in.next();
        dfs(map.indexOf('R'), map.indexOf('B'), 1, 0);
        System.out.println(best > 10 ? -1 : best);
    }
}
