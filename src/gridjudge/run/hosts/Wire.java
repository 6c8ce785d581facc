import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/** A host's end of the protocol in wire.py. */
final class Wire {
    static final class Result {
        final int status;
        final byte[] out, err;

        Result(int status, byte[] out, byte[] err) {
            this.status = status;
            this.out = out;
            this.err = err;
        }
    }

    interface Handler {
        Result handle(String[] arguments, byte[] input, long outputLimit) throws Exception;
    }

    static void serve(Handler handler) throws Exception {
        try (InputStream wakeUp = new FileInputStream(FileDescriptor.in);
                OutputStream answer = new FileOutputStream(FileDescriptor.out);
                OutputStream results = new FileOutputStream("../results", true)) {
            for (answer.write('.'); wakeUp.read() >= 0; answer.write('.')) {
                runBatch(handler, results);
            }
        }
    }

    private static void runBatch(Handler handler, OutputStream results) throws Exception {
        byte[] data = Files.readAllBytes(Paths.get("../requests"));
        ByteBuffer batch = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
        long cpuLimit = batch.getLong(8), outputLimit = batch.getLong(32);
        for (int at = 40; at < data.length; ) {
            int wordBytes = (int) batch.getLong(at), inputBytes = (int) batch.getLong(at + 8);
            String[] words = new String(data, at + 16, wordBytes, "UTF-8").split("\0", -1);
            at += 16 + wordBytes;
            byte[] input = Arrays.copyOfRange(data, at, at += inputBytes);

            long started = System.nanoTime();
            Result run = handler.handle(Arrays.copyOf(words, words.length - 1), input, outputLimit);
            long wall = (System.nanoTime() - started) / 1000;

            ByteBuffer result = ByteBuffer.allocate(56 + run.out.length + run.err.length);
            result.order(ByteOrder.LITTLE_ENDIAN).putLong(run.status).putLong(0);
            // Wall time stands in for CPU time, so whether time ran out is left for gridjudge to say.
            result.putLong(Math.min(wall, cpuLimit)).putLong(wall).putLong(0);
            result.putLong(run.out.length).putLong(run.err.length);
            results.write(result.put(run.out).put(run.err).array());
            if (run.status != 0) return;
        }
    }
}
