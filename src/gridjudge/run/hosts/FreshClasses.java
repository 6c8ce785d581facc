import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A program's classes. Each loader defines them anew, which resets every static field. */
final class FreshClasses {
    /** A program that names one of these bypasses System.in or System.out, or runs at exit. */
    private static final List<String> UNHOSTABLE =
            Arrays.asList("java/io/FileDescriptor", "/dev/stdin", "/dev/stdout", "addShutdownHook");

    private final URLClassLoader shared;
    private final Map<String, byte[]> known = new ConcurrentHashMap<>();

    FreshClasses(String classPath) throws IOException {
        shared = new URLClassLoader(new URL[] {new File(classPath).toURI().toURL()});
    }

    ClassLoader newLoader() {
        return new ClassLoader(shared) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] code = known.computeIfAbsent(name, FreshClasses.this::read);
                if (code.length == 0) return shared.loadClass(name);
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, code, 0, code.length);
            }
        };
    }

    /** The class's code, or nothing for a class that all runs may share. */
    private byte[] read(String name) {
        // Of Kotlin's library only kotlin.io has state: the buffer behind readLine.
        boolean library = name.startsWith("kotlin.") && !name.startsWith("kotlin.io.");
        URL resource = library ? null : shared.findResource(name.replace('.', '/') + ".class");
        if (resource == null) return new byte[0];
        try (InputStream file = resource.openStream()) {
            ByteArrayOutputStream code = new ByteArrayOutputStream();
            byte[] chunk = new byte[8192];
            for (int count; (count = file.read(chunk)) > 0; ) code.write(chunk, 0, count);
            return withExitRedirected(code.toByteArray());
        } catch (IOException error) {
            throw JavaHost.abort();
        }
    }

    /** Points the constant pool's references to System.exit at JavaHost.exit. */
    private static byte[] withExitRedirected(byte[] code) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(8), at = 10;
        int[] starts = new int[count];
        String[] texts = new String[count];
        List<Integer> methods = new ArrayList<>();
        for (int index = 1; index < count; index++) {
            int tag = code[at++];
            starts[index] = at;
            if (tag == 1) {
                texts[index] = new String(code, at + 2, file.getChar(at), StandardCharsets.UTF_8);
                if (UNHOSTABLE.contains(texts[index])) throw JavaHost.abort();
                at += 2 + file.getChar(at);
            } else if (tag == 5 || tag == 6) { // A long or a double takes two places.
                at += 8;
                index++;
            } else {
                if (tag == 10) methods.add(at);
                at += tag == 15 ? 3 : tag == 7 || tag == 8 || tag == 16 || tag >= 19 ? 2 : 4;
            }
        }
        for (int method : methods) {
            String owner = texts[file.getChar(starts[file.getChar(method)])];
            String name = texts[file.getChar(starts[file.getChar(method + 2)])];
            if (owner.equals("java/lang/System") && name.equals("exit")) {
                file.putChar(method, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(patched);
        writer.write(code, 0, at);
        writer.writeByte(1);
        writer.writeUTF("JavaHost");
        writer.writeByte(7);
        writer.writeShort(count);
        writer.write(code, at, code.length - at);
        return patched.toByteArray();
    }
}
