/**
 * The tracer that goes at the end of a Java program. run/tracing.py says what it reports.
 *
 * <p>It spells out the library's names, because the program may have a Map or an Array of its own.
 */
final class GridjudgeTracer {
    private static final double MAX_VALUE = 1e15;

    private static final java.util.Map<String, Object> arrays = new java.util.LinkedHashMap<>();
    private static final java.util.Map<String, double[][]> reported = new java.util.HashMap<>();
    private static final StringBuilder output = new StringBuilder();
    private static final java.io.PrintStream stream = System.err;
    private static int top, left, height, width, rowLength, maxVisits, scope, lastPoint, writesFrom;
    private static int turns, depth;
    private static int[] visits = new int[0], open = new int[64];
    private static boolean isRunning, watchesWrites;

    static void start(String[] arguments) {
        if (isRunning) return;
        int[] watch = new int[arguments.length];
        for (int at = 0; at < watch.length; at++) watch[at] = Integer.parseInt(arguments[at]);
        top = watch[0];
        left = watch[1];
        height = watch[2];
        width = watch[3];
        rowLength = watch[4];
        maxVisits = watch[5];
        turns = watch[6];
        scope = watch[7];
        lastPoint = watch[8];
        writesFrom = watch[9];
        watchesWrites = writesFrom == 0;
        isRunning = true;
    }

    static <T> T hold(String name, T array) {
        arrays.put(name, array);
        return array;
    }

    static void begin(int number) {
        if (depth == open.length) open = java.util.Arrays.copyOf(open, 2 * depth);
        open[depth++] = number;
        if (isRunning && turns-- == 0) stop();
        visit(2 * number);
    }

    static void end() {
        if (depth > 0) visit(2 * open[--depth] + 1);
    }

    /** System.exit leaves the open scopes without ending them. */
    static int endAll(int status) {
        while (depth > 0) end();
        return status;
    }

    static void wrote(int line) {
        if (watchesWrites && reportChanges()) say("w " + line);
    }

    private static void visit(int point) {
        if (!isRunning || (scope >= 0 && scope != point / 2)) return;
        if (point >= visits.length) visits = java.util.Arrays.copyOf(visits, point + 1);
        if (visits[point] == maxVisits) return;
        int count = ++visits[point];
        wrote(0);
        reportChanges();
        say(("v " + point + " " + String.join(" ", arrays.keySet())).trim());
        if (point != lastPoint) return;
        watchesWrites |= count == writesFrom;
        if (count == maxVisits) stop();
    }

    private static void stop() {
        isRunning = watchesWrites = false;
        say("x");
        System.exit(0);
    }

    private static void say(String event) {
        stream.print(output.append('\036').append(event).append('\n'));
        stream.flush();
        output.setLength(0);
    }

    private static boolean reportChanges() {
        for (String name : arrays.keySet()) {
            if (!reported.containsKey(name)) reported.put(name, new double[height][0]);
            double[][] before = reported.get(name);
            for (int row = 0; row < height; row++) {
                double[] values = rowOf(arrays.get(name), top + row);
                if (java.util.Arrays.equals(values, before[row])) continue;
                before[row] = values;
                output.append("\036r ").append(name).append(' ').append(row);
                for (double value : values) {
                    if (value == (long) value) output.append(' ').append((long) value);
                    else output.append(' ').append(value);
                }
                output.append('\n');
            }
        }
        return output.length() > 0;
    }

    private static double[] rowOf(Object array, int row) {
        if (array instanceof Object[]) {
            Object[] rows = (Object[]) array;
            return numbers(row < rows.length ? rows[row] : null, left, width);
        }
        return numbers(array, row * rowLength + left, Math.min(width, rowLength - left));
    }

    /** Up to `count` cells from `start` on, as far as they are numbers. */
    private static double[] numbers(Object cells, int start, int count) {
        if (cells == null || cells instanceof Object[] || !cells.getClass().isArray()) return new double[0];
        int length = Math.min(count, java.lang.reflect.Array.getLength(cells) - start);
        double[] values = new double[Math.max(length, 0)];
        for (int at = 0; at < length; at++) {
            if (cells instanceof int[]) values[at] = ((int[]) cells)[start + at];
            else if (cells instanceof boolean[]) values[at] = ((boolean[]) cells)[start + at] ? 1 : 0;
            else values[at] = java.lang.reflect.Array.getDouble(cells, start + at);
            if (!(Math.abs(values[at]) < MAX_VALUE)) return java.util.Arrays.copyOf(values, at);
        }
        return values;
    }
}
