import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles and runs variants of a Java program: {@code JavaVariants FOLDER MAIN_CLASS}.
 *
 * <p>A request's first argument is a build's folder. With "compile" and javac's flags after it, the
 * output is the errors: a warm javac is several times faster than a new one. Otherwise a variant
 * runs, as schemata/switch.py says. Classes are loaded once, and their static fields are reset.
 */
public final class JavaVariants {
    private static final int HEADER_BYTES = 256, STILL_RUNNING = -1;
    private static final Map<String, JavaVariants> builds = new HashMap<>();

    private final List<Method> resets = new ArrayList<>();
    private final Method main;
    private final Field steps, status;
    private final int[] choices;

    private JavaVariants(File folder, String mainClass) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toURI().toURL()}, null);
        for (Path file : filesIn(folder, ".class")) {
            String name = folder.toPath().relativize(file).toString().replaceAll("\\.class$", "");
            Class<?> loaded = loader.loadClass(name.replace(File.separatorChar, '.'));
            for (Method method : loaded.getDeclaredMethods()) {
                method.setAccessible(true);
                if (method.getName().startsWith("gridjudgeReset")) resets.add(method);
            }
        }
        resets.sort(Comparator.comparing(Method::getName));
        main = loader.loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        Class<?> runtime = loader.loadClass(mainClass.replaceAll("[^.]+$", "Gridjudge"));
        steps = field(runtime, "steps");
        status = field(runtime, "status");
        choices = (int[]) field(runtime, "choices").get(null);
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static Path[] filesIn(File folder, String suffix) throws IOException {
        try (Stream<Path> paths = Files.walk(folder.toPath())) {
            return paths.filter(path -> path.toString().endsWith(suffix)).toArray(Path[]::new);
        }
    }

    private static Wire.Result compile(File folder, List<String> flags) throws IOException {
        List<String> words = new ArrayList<>(flags);
        words.addAll(Arrays.asList("-d", folder.getPath(), filesIn(folder, ".java")[0].toString()));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int code = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, words.toArray(new String[0]));
        return new Wire.Result(0, code == 0 ? new byte[0] : errors.toByteArray(), new byte[0]);
    }

    private Wire.Result run(byte[] data, long outputLimit) throws Exception {
        StringTokenizer header = new StringTokenizer(new String(data, 0, HEADER_BYTES, "US-ASCII"));
        steps.setLong(null, Long.parseLong(header.nextToken()));
        status.setInt(null, STILL_RUNNING);
        Arrays.fill(choices, 0);
        while (header.hasMoreTokens()) {
            choices[Integer.parseInt(header.nextToken())] = Integer.parseInt(header.nextToken());
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(data, HEADER_BYTES, data.length - HEADER_BYTES));
        System.setOut(new PrintStream(out, true, "UTF-8"));
        boolean crashed = false;
        try {
            for (Method reset : resets) reset.invoke(null);
            main.invoke(null, (Object) new String[0]);
            awaitThreads();
        } catch (InvocationTargetException | LinkageError error) {
            crashed = status.getInt(null) != 0;
        }
        long left = steps.getLong(null);
        String ending = left < 0 ? "out of steps" : crashed ? "crashed" : Long.toString(left);
        byte[] output = Arrays.copyOf(out.toByteArray(), (int) Math.min(out.size(), outputLimit));
        return new Wire.Result(0, output, ending.getBytes("US-ASCII"));
    }

    private static void awaitThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) thread.join();
        }
    }

    public static void main(String[] command) {
        System.setErr(new PrintStream(new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int start, int length) {}
        }));
        try {
            Wire.serve((arguments, input, outputLimit) -> {
                File folder = new File(arguments[0]);
                if (arguments.length > 1) {
                    return compile(folder, Arrays.asList(arguments).subList(2, arguments.length));
                }
                if (!builds.containsKey(arguments[0])) {
                    builds.put(arguments[0], new JavaVariants(folder, command[1]));
                }
                return builds.get(arguments[0]).run(input, outputLimit);
            });
        } catch (Throwable error) {
            Runtime.getRuntime().halt(1);
        }
    }
}
