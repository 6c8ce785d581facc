import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Paths;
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

    private static void runBatch(FreshClasses classes, String mainClass, OutputStream results)
            throws Exception {
        byte[] data = Files.readAllBytes(Paths.get("../requests"));
        ByteBuffer batch = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
        long cpuLimit = batch.getLong(8), outputLimit = batch.getLong(32);
        Locale locale = Locale.getDefault();
        for (int at = 40; at < data.length; ) {
            int wordBytes = (int) batch.getLong(at), inputBytes = (int) batch.getLong(at + 8);
            String[] words = new String(data, at + 16, wordBytes, "UTF-8").split("\0", -1);
            InputStream input = new ByteArrayInputStream(data, at + 16 + wordBytes, inputBytes);
            at += 16 + wordBytes + inputBytes;

            Run run = current = new Run(outputLimit);
            long started = System.nanoTime();
            run.execute(classes.newLoader(), mainClass, Arrays.copyOf(words, words.length - 1), input);
            long wall = (System.nanoTime() - started) / 1000;
            Locale.setDefault(locale);

            ByteBuffer result = ByteBuffer.allocate(56 + run.out.size() + run.err.size());
            result.order(ByteOrder.LITTLE_ENDIAN).putLong(run.status).putLong(0);
            // Wall time stands in for CPU time, so whether time ran out is left for gridjudge to say.
            result.putLong(Math.min(wall, cpuLimit)).putLong(wall).putLong(0);
            result.putLong(run.out.size()).putLong(run.err.size());
            results.write(result.put(run.out.toByteArray()).put(run.err.toByteArray()).array());
            if (run.status != 0) return;
        }
    }

    private static String mainClassOf(String jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    public static void main(String[] arguments) {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> current.report(thread, error));
        try (InputStream wakeUp = new FileInputStream(FileDescriptor.in);
                OutputStream answer = new FileOutputStream(FileDescriptor.out);
                OutputStream results = new FileOutputStream("../results", true)) {
            FreshClasses classes = new FreshClasses(arguments[0]);
            String mainClass = arguments.length > 1 ? arguments[1] : mainClassOf(arguments[0]);
            for (answer.write('.'); wakeUp.read() >= 0; answer.write('.')) {
                runBatch(classes, mainClass, results);
            }
        } catch (Throwable error) {
            throw abort();
        }
    }
}
