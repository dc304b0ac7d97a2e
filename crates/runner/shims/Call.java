package aula;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Calls one of a student's methods with the arguments that aula types. The judge's
 * `prove/function/reply.rs` describes the lines that it reads and prints.
 */
public final class Call {
    private Call() {}

    /** Reads a line, and no byte of the next, which the method's own Scanner may want. */
    public static String line() throws IOException {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        for (int next = System.in.read(); next != '\n'; next = System.in.read()) {
            bytes.write(next);
        }
        return bytes.toString("UTF-8").replace("\r", "");
    }

    /** The `types` are the simple names of the parameters' classes, which tell overloads apart. */
    public static void make(Class<?> owner, String name, String types, int... depths) throws Throwable {
        for (Method method : owner.getDeclaredMethods()) {
            StringBuilder own = new StringBuilder();
            for (Class<?> type : method.getParameterTypes()) {
                own.append(type.getSimpleName().replace("[]", "")).append(' ');
            }
            if (method.getName().equals(name) && own.toString().trim().equals(types)) {
                make(method, depths);
                return;
            }
        }
    }

    private static void make(Method method, int[] depths) throws Throwable {
        Object[] arguments = new Object[depths.length];
        for (int at = 0; at < depths.length; at++) {
            List<Integer> sizes = new ArrayList<>();
            while (sizes.size() < depths[at]) {
                sizes.add(Integer.valueOf(line()));
            }
            arguments[at] = read(method.getGenericParameterTypes()[at], sizes);
        }
        Object self = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            self = constructor.newInstance();
        }
        method.setAccessible(true);
        System.out.print("@(\n");
        try {
            Object returned = method.invoke(self, arguments);
            System.out.print("\n@)\n");
            show(returned);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
        for (Object argument : arguments) {
            show(argument);
        }
    }

    private static Object read(Type type, List<Integer> sizes) throws IOException {
        if (sizes.isEmpty()) {
            return one(((Class<?>) type).getSimpleName().toLowerCase(), line());
        }
        List<Integer> inner = sizes.subList(1, sizes.size());
        if (type instanceof ParameterizedType) {
            List<Object> list = new ArrayList<>();
            while (list.size() < sizes.get(0)) {
                list.add(read(((ParameterizedType) type).getActualTypeArguments()[0], inner));
            }
            return list;
        }
        Class<?> item = ((Class<?>) type).getComponentType();
        Object array = Array.newInstance(item, sizes.get(0));
        for (int at = 0; at < sizes.get(0); at++) {
            Array.set(array, at, read(item, inner));
        }
        return array;
    }

    private static Object one(String type, String line) {
        switch (type) {
            case "int": case "integer": return Integer.valueOf(line);
            case "long": return Long.valueOf(line);
            case "short": return Short.valueOf(line);
            case "byte": return Byte.valueOf(line);
            case "float": return Float.valueOf(line);
            case "double": return Double.valueOf(line);
            case "boolean": return line.equals("1");
            case "char": case "character": return line.charAt(0);
            default: return line;
        }
    }

    private static void show(Object value) {
        Object items = value instanceof List ? ((List<?>) value).toArray() : value;
        if (value == null) {
            System.out.print("@-\n");
        } else if (items.getClass().isArray()) {
            System.out.print("@[\n");
            for (int at = 0; at < Array.getLength(items); at++) {
                show(Array.get(items, at));
            }
            System.out.print("@]\n");
        } else if (value instanceof Number || value instanceof CharSequence || value instanceof Boolean
                || value instanceof Character) {
            System.out.print("@=" + value + "\n");
        } else {
            System.out.print("@?\n");
        }
    }
}
