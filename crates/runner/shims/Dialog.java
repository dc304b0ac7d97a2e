package aula;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Stands in for JOptionPane, so that a program's dialogs are questions on the console. */
public final class Dialog {
    public static final int PLAIN_MESSAGE = -1, ERROR_MESSAGE = 0, INFORMATION_MESSAGE = 1;
    public static final int WARNING_MESSAGE = 2, QUESTION_MESSAGE = 3, DEFAULT_OPTION = -1;
    public static final int YES_NO_OPTION = 0, YES_NO_CANCEL_OPTION = 1, OK_CANCEL_OPTION = 2;
    public static final int CLOSED_OPTION = -1, YES_OPTION = 0, OK_OPTION = 0, NO_OPTION = 1, CANCEL_OPTION = 2;

    private Dialog() {}

    public static void showMessageDialog(Object parent, Object message, Object... rest) {
        System.out.println(message);
    }

    public static String showInputDialog(Object message) {
        System.out.println(message);
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        try {
            for (int next = System.in.read(); next != '\n'; next = System.in.read()) {
                bytes.write(next);
            }
            return bytes.toString("UTF-8").replace("\r", "");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** The two are a parent and a message, or a message and a default. */
    public static String showInputDialog(Object first, Object second) {
        return showInputDialog(first instanceof String ? first : second);
    }

    public static String showInputDialog(Object parent, Object message, String title, int type) {
        return showInputDialog(message);
    }

    public static int showConfirmDialog(Object parent, Object message, Object... rest) {
        return showInputDialog(message + " (s/n)").matches("[sSyY].*") ? YES_OPTION : NO_OPTION;
    }
}
