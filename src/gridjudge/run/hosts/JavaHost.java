import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Locale;
import java.util.jar.JarFile;

/**
 * Runs one Java or Kotlin program again and again in this JVM, with new classes each time:
 * {@code JavaHost FOLDER MAIN_CLASS} or {@code JavaHost JAR}. The protocol is in wire.py.
 */
public final class JavaHost {
    private static volatile Run current;

    /** Unwinds a program that has ended. */
    private static final class Exited extends Error {}

    /** What the program calls in place of System.exit. */
    public static void exit(int status) {
        current.end(status & 0xff);
        throw new Exited();
    }

    /** Leaves without a result, so that gridjudge turns to new processes. */
    static Error abort() {
        Runtime.getRuntime().halt(1);
        return new Exited();
    }

    private static final class Run {
        final Capture out = new Capture(), err = new Capture();
        final long outputLimit;
        volatile int status = -1;

        Run(long outputLimit) {
            this.outputLimit = outputLimit;
        }

        /** Ends the run as far as anyone can see: what is written from now on is dropped. */
        synchronized void end(int code) {
            if (status < 0) status = code;
        }

        final class Capture extends ByteArrayOutputStream {
            @Override
            public synchronized void write(byte[] bytes, int start, int length) {
                if (status >= 0) return;
                super.write(bytes, start, (int) Math.min(length, outputLimit + 1 - count));
                if (count > outputLimit) exit(1);
            }
        }

        void execute(ClassLoader loader, String mainClass, String[] arguments, InputStream input)
                throws Exception {
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true, "UTF-8"));
            System.setErr(new PrintStream(new BufferedOutputStream(err, 128), true, "UTF-8"));
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            int code = 0;
            try {
                main.invoke(null, (Object) arguments);
            } catch (InvocationTargetException | LinkageError | Exited error) {
                boolean wrapped = error instanceof InvocationTargetException;
                report(Thread.currentThread(), wrapped ? error.getCause() : error);
                code = 1;
            }
            awaitThreads();
            end(code);
        }

        void report(Thread thread, Throwable error) {
            if (status >= 0) return;
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            error.printStackTrace();
        }

        void awaitThreads() throws InterruptedException {
            for (boolean waited = true; waited && Thread.activeCount() > 1; ) {
                Thread[] threads = new Thread[Thread.activeCount() + 1];
                waited = false;
                for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
                    if (thread == Thread.currentThread()) continue;
                    boolean abandoned = thread.isDaemon() || status >= 0;
                    thread.join(20);
                    if (abandoned && thread.isAlive()) throw abort();
                    waited = true;
                }
            }
        }
    }

    private static Wire.Result run(
            ClassLoader loader, String mainClass, String[] arguments, byte[] input, long outputLimit)
            throws Exception {
        Locale locale = Locale.getDefault();
        Run run = current = new Run(outputLimit);
        run.execute(loader, mainClass, arguments, new ByteArrayInputStream(input));
        Locale.setDefault(locale);
        return new Wire.Result(run.status, run.out.toByteArray(), run.err.toByteArray());
    }

    private static String mainClassOf(String jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    public static void main(String[] arguments) {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> current.report(thread, error));
        try {
            FreshClasses classes = new FreshClasses(arguments[0]);
            String mainClass = arguments.length > 1 ? arguments[1] : mainClassOf(arguments[0]);
            Wire.serve((words, input, limit) -> run(classes.newLoader(), mainClass, words, input, limit));
        } catch (Throwable error) {
            throw abort();
        }
    }
}
