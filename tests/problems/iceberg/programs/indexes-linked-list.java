import java.util.*;

public class Main {
    static int m;
    static int[] map;

    static int size(int at, boolean[] visited) {
        if (map[at] == 0 || visited[at]) return 0;
        visited[at] = true;
        return 1 + size(at - 1, visited) + size(at + 1, visited) + size(at - m, visited) + size(at + m, visited);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        m = sc.nextInt();
        map = new int[n * m];
        List<Integer> ice = new LinkedList<>();
        for (int at = 0; at < n * m; at++) if ((map[at] = sc.nextInt()) > 0) ice.add(at);
        int year = 0;
        while (!ice.isEmpty() && size(ice.get(0), new boolean[n * m]) == ice.size()) {
            int[] old = map.clone();
            for (int i = ice.size() - 1; i >= 0; i--) {
                for (int move : new int[] {-1, 1, -m, m})
                    if (map[ice.get(i)] > 0 && old[ice.get(i) + move] == 0) map[ice.get(i)]--;
                if (map[ice.get(i)] == 0) ice.remove(i);
            }
            year++;
        }
        System.out.println(ice.isEmpty() ? 0 : year);
    }
}
