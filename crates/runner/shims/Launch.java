package aula;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.InputMismatchException;
import java.util.Random;

/** Starts a student's program with the luck that it is given, and tells how it crashed. */
public final class Launch extends Random {
    private static final long serialVersionUID = 1;
    private static final String MARK = "\u0001aula:";
    private static final String DRAWS = System.getenv("AULA_DRAWS");
    private static final boolean HIGHEST = !"0".equals(DRAWS);
    private static final Launch GENERATOR = new Launch();
    private static int forcedLeft = DRAWS == null || DRAWS.isEmpty() ? 0 : 4;

    private Launch() {
        super(Long.parseLong(System.getenv("AULA_SEED")));
    }

    public static Launch generator() {
        return GENERATOR;
    }

    public static double random() {
        return GENERATOR.nextDouble();
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        Thread.sleep(0);
    }

    @Override
    public int nextInt(int bound) {
        return bound > 0 && forcedLeft-- > 0 ? (HIGHEST ? bound - 1 : 0) : super.nextInt(bound);
    }

    public int nextInt(int origin, int bound) {
        return origin + nextInt(bound - origin);
    }

    /** Exactly 0 or 1 would show a fault that no run could ever meet. */
    @Override
    public double nextDouble() {
        return forcedLeft-- > 0 ? (HIGHEST ? 1 - 1e-9 : 1e-9) : super.nextDouble();
    }

    public static void main(String[] arguments) throws ReflectiveOperationException {
        if (System.getenv("AULA_MARK_READS") != null) {
            System.setIn(new FileInputStream(FileDescriptor.in) {
                @Override
                public int read() throws IOException {
                    mark();
                    return super.read();
                }

                @Override
                public int read(byte[] bytes, int start, int length) throws IOException {
                    mark();
                    return super.read(bytes, start, length);
                }

                private void mark() throws IOException {
                    if (available() == 0) {
                        System.out.print(MARK + "read;");
                        System.out.flush();
                    }
                }
            });
        }
        try {
            Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            report(error.getCause());
        } catch (NoSuchMethodException error) {
            report(error);
        }
    }

    private static void report(Throwable error) {
        String place = ";0";
        for (StackTraceElement frame : error.getStackTrace()) {
            String name = frame.getClassName();
            if (!name.matches("(java|jdk|sun|aula)\\..*")) {
                place = frame.getFileName() + ";" + frame.getLineNumber();
                break;
            }
        }
        boolean mismatch = error instanceof InputMismatchException || error instanceof NumberFormatException;
        System.out.print(MARK + "crash;" + place + ";" + (mismatch ? 1 : 0) + ";" + error);
        System.out.flush();
    }
}
