package aula;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.InputMismatchException;
import java.util.Locale;
import java.util.Random;

/**
 * Runs a student's program with a given seed and clock, and tells aula how it stands. Each run
 * starts with a line from aula and loads the classes anew, so one virtual machine serves them all.
 */
public final class Launch extends Random {
    private static final long serialVersionUID = 1;
    private static final InputStream IN = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static Launch generator;
    private static boolean isHighest;
    private static int forcedLeft;
    private static long now;
    private static volatile boolean isReading;

    /** Unwinds a program that is to end. It is no Exception, so that theirs do not catch it. */
    private static final class End extends Error {
        private static final long serialVersionUID = 1;
    }

    private Launch(long seed) {
        super(seed);
    }

    // A student's source is changed to call these in place of Java's own.

    public static Launch generator() {
        return generator;
    }

    /** Close seeds give nearly the same first draw, and our clock moves on only a little. */
    public static Random generator(long seed) {
        return new Launch(new java.util.SplittableRandom(seed).nextLong());
    }

    public static double random() {
        return generator.nextDouble();
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        now += milliseconds;
    }

    public static void sleepSeconds(long seconds) throws InterruptedException {
        now += 1000 * seconds;
    }

    public static long milliseconds() {
        return ++now;
    }

    public static long nanoseconds() {
        return milliseconds() * 1000003;
    }

    public static Clock clock() {
        return Clock.fixed(Instant.ofEpochMilli(milliseconds()), ZoneOffset.UTC);
    }

    public static void exit(int code) {
        throw new End();
    }

    /** The real console would need a new virtual machine for each run. */
    public static String readLine() {
        try {
            return new BufferedReader(new InputStreamReader(new Keyboard(), "UTF-8")).readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }

    public static String readLine(String format, Object... values) {
        System.out.printf(format, values);
        return readLine();
    }

    @Override
    public int nextInt(int bound) {
        return bound > 0 && forcedLeft-- > 0 ? (isHighest ? bound - 1 : 0) : super.nextInt(bound);
    }

    public int nextInt(int origin, int bound) {
        return origin + nextInt(bound - origin);
    }

    /** Exactly 0 or 1 would show a fault that no run could ever meet. */
    @Override
    public double nextDouble() {
        return forcedLeft-- > 0 ? (isHighest ? 1 - 1e-9 : 1e-9) : super.nextDouble();
    }

    /** Standard input, which says when it waits. */
    private static final class Keyboard extends InputStream {
        private byte[] line = {};
        private int taken;
        private boolean isStopped;

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 255;
        }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            if (available() == 0 && !isStopped) {
                System.out.flush();
                line = (nextLine("read") + "\n").getBytes("ISO-8859-1");
                taken = 0;
                isStopped = line[0] == 1;
                now += 1000;
            }
            if (isStopped) {
                throw new End();
            }
            int count = Math.min(length, available());
            System.arraycopy(line, taken, bytes, start, count);
            taken += count;
            return count;
        }

        @Override
        public int available() {
            return line.length - taken;
        }
    }

    /** Takes the folder of the student's classes, and the name of the main one. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        while (true) {
            String[] order = nextLine("ready").split(";", 4);
            generator = new Launch(Long.parseLong(order[0]));
            now = Long.parseLong(order[1]);
            forcedLeft = order[2].isEmpty() ? 0 : 4;
            isHighest = !order[2].equals("0");
            Locale.setDefault(Locale.US);
            System.setIn(new BufferedInputStream(new Keyboard()));
            System.setOut(new PrintStream(OUT, true, "UTF-8") {
                @Override
                public void close() {}
            });
            System.setErr(System.out);
            Thread program = new Thread() {
                @Override
                public void run() {
                    runOnce(classes, arguments[1]);
                }
            };
            program.start();
            for (program.join(400); program.isAlive(); program.join(400)) {
                if (!isReading) {
                    mark("at;" + place(program.getStackTrace()));
                }
            }
        }
    }

    private static void runOnce(URL[] classes, String name) {
        try (URLClassLoader loader = new URLClassLoader(classes)) {
            Class<?> program = loader.loadClass(name);
            Method main;
            try {
                main = program.getDeclaredMethod("main", String[].class);
            } catch (NoSuchMethodException error) {
                main = program.getDeclaredMethod("main");
            }
            // Since Java 25, main may belong to an object.
            Object owner = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                owner = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            report(error.getCause());
        } catch (ReflectiveOperationException | IOException | Error error) {
            report(error);
        }
        System.out.flush();
    }

    private static void report(Throwable error) {
        Throwable cause = error.getCause() == null ? error : error.getCause();
        boolean isTheirs = cause instanceof VirtualMachineError || cause instanceof AssertionError
                || cause.getClass() == Exception.class || cause.getClass().getClassLoader() instanceof URLClassLoader
                || cause instanceof RuntimeException && !(cause instanceof UnsupportedOperationException);
        boolean isMismatch = error instanceof InputMismatchException || error instanceof NumberFormatException;
        if (!(error instanceof End)) {
            String kind = !isTheirs ? "machine" : isMismatch ? "input" : "other";
            mark("crash;" + kind + ";" + place(error.getStackTrace()) + ";" + error);
        }
    }

    private static String place(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (!frame.getClassName().matches("(java|jdk|sun|aula)\\..*")) {
                return frame.getFileName() + ";" + frame.getLineNumber();
            }
        }
        return ";0";
    }

    private static String nextLine(String kind) throws IOException {
        isReading = true;
        mark(kind);
        StringBuilder line = new StringBuilder();
        for (int next = IN.read(); next != '\n'; next = IN.read()) {
            if (next < 0) {
                System.exit(0);
            }
            line.append((char) next);
        }
        isReading = false;
        return line.toString();
    }

    private static void mark(String fields) {
        try {
            OUT.write("\u0001aula:".concat(fields).concat("\u0002").getBytes("UTF-8"));
        } catch (IOException error) {
            System.exit(0);
        }
    }
}
