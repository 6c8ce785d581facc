package gridjudge;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.StringJoiner;

/**
 * The probes of run/profile.py.
 *
 * <p>A timer only counts ticks. The next probe gives them to the line that has just run, which is
 * more exact than a stack trace: the JVM takes those only at some places.
 */
public final class Probes extends Thread {
    private static final int MAX_TURNS = 200_000_000;
    private static final int MAX_PLACES = 10000, TICK_MILLISECONDS = 2, TICKS_PER_REPORT = 50;
    private static final PrintStream ERR = new PrintStream(new FileOutputStream(FileDescriptor.err));

    private static final int[] first = table(), last = table(), samples = table();
    private static final int[] openEnded = table(), turns = table();
    private static final int[] enteredAt = table(), lastTurnAt = table(), depth = table();
    private static final boolean[] isFunction = new boolean[MAX_PLACES];
    private static volatile int ticks;
    private static int ticksSeen, ticksReported, line, clock, nextReport, nextDepth = 1024;

    static {
        Thread timer = new Probes();
        timer.setDaemon(true);
        timer.start();
    }

    @Override
    public void run() {
        try {
            while (true) {
                sleep(TICK_MILLISECONDS);
                ticks++;
            }
        } catch (InterruptedException ended) {
            // There are just no more samples.
        }
    }

    public static void at(int next) {
        if (ticks != ticksSeen) takeSample();
        line = next;
    }

    public static void enter(int loop, int firstLine, int lastLine, int isOpenEnded) {
        at(firstLine);
        first[loop] = firstLine;
        last[loop] = lastLine;
        openEnded[loop] = isOpenEnded;
        turns[loop] = 0;
        enteredAt[loop] = clock;
    }

    public static void turn(int loop) {
        turns[loop]++;
        lastTurnAt[loop] = ++clock;
        if (clock >= nextReport) report();
    }

    /** Returns the caller's line, for `leave`. */
    public static int call(int function, int firstLine, int lastLine) {
        int caller = line;
        at(firstLine);
        first[function] = firstLine;
        last[function] = lastLine;
        isFunction[function] = true;
        if (++depth[function] == nextDepth) {
            nextDepth *= 2;
            report();
        }
        return caller;
    }

    public static void leave(int function, int caller) {
        depth[function]--;
        at(caller);
    }

    private static void takeSample() {
        int now = ticks;
        samples[line] += now - ticksSeen;
        ticksSeen = now;
        if (now - ticksReported >= TICKS_PER_REPORT) report();
    }

    private static void report() {
        StringJoiner loops = list(), functions = list(), sampled = list();
        for (int i = 0; i < MAX_PLACES; i++) {
            if (isFunction[i]) add(functions, first[i], last[i], depth[i]);
            else if (first[i] > 0)
                add(loops, first[i], last[i], openEnded[i], turns[i], enteredAt[i], lastTurnAt[i]);
            if (i > 0 && samples[i] > 0) add(sampled, i, i, samples[i]);
        }
        ERR.print("\ngridjudge-profile {\"clock\":" + clock
                + ",\"out_of_turns\":" + (clock >= MAX_TURNS) + ",\"loops\":" + loops
                + ",\"functions\":" + functions + ",\"samples\":" + sampled + "}\n");
        ERR.flush();
        if (clock >= MAX_TURNS) Runtime.getRuntime().halt(0);
        nextReport = Math.min(2 * clock + 1, MAX_TURNS);
        ticksSeen = ticksReported = ticks;
    }

    private static int[] table() {
        return new int[MAX_PLACES];
    }

    private static StringJoiner list() {
        return new StringJoiner(",", "[", "]");
    }

    private static void add(StringJoiner list, int... numbers) {
        list.add(Arrays.toString(numbers));
    }
}
