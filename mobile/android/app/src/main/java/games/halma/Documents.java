package games.halma;

import android.content.ContentResolver;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads and writes other apps' files. Each call may block, and whatever it throws becomes an error in Rust. */
final class Documents {
    private Documents() {}

    static String name(ContentResolver resolver, Uri file) {
        try (Cursor row = resolver.query(file, new String[] {OpenableColumns.DISPLAY_NAME}, null, null, null)) {
            row.moveToFirst();
            return row.getString(row.getColumnIndexOrThrow(OpenableColumns.DISPLAY_NAME));
        }
    }

    static byte[] readStart(ContentResolver resolver, Uri file, int mostBytes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] part = new byte[1 << 16];
        try (InputStream stream = resolver.openInputStream(file)) {
            while (bytes.size() < mostBytes) {
                int count = stream.read(part, 0, Math.min(part.length, mostBytes - bytes.size()));
                if (count < 0) break;
                bytes.write(part, 0, count);
            }
        }
        return bytes.toByteArray();
    }

    static void write(ContentResolver resolver, Uri file, byte[] bytes) throws IOException {
        try (OutputStream stream = openEmptied(resolver, file)) {
            stream.write(bytes);
        }
    }

    /** Plain "w" may leave the end of a longer file that is replaced, but some cloud drives know nothing else. */
    private static OutputStream openEmptied(ContentResolver resolver, Uri file) throws IOException {
        try {
            return resolver.openOutputStream(file, "wt");
        } catch (IOException | RuntimeException error) {
            return resolver.openOutputStream(file, "w");
        }
    }
}
