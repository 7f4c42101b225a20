package games.halma;

import android.content.ContentResolver;
import android.content.Context;
import android.database.Cursor;
import android.net.Uri;
import android.provider.DocumentsContract;
import android.provider.OpenableColumns;
import android.util.AtomicFile;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;

/**
 * A file on its way to the place that the player chooses. Android may end the process behind the chooser, and
 * then gives the new, empty document to the next one. So the bytes wait on the disk and not in memory.
 */
final class Saving {
    private final ContentResolver resolver;
    private final AtomicFile waiting;

    Saving(Context context) {
        resolver = context.getContentResolver();
        // A backup holds the keys of seats.
        waiting = new AtomicFile(new File(context.getNoBackupFilesDir(), "saving"));
    }

    void hold(byte[] bytes) throws IOException {
        FileOutputStream stream = waiting.startWrite();
        try {
            stream.write(bytes);
        } catch (IOException error) {
            waiting.failWrite(stream);
            throw error;
        }
        waiting.finishWrite(stream);
    }

    void callOff() {
        waiting.delete();
    }

    /** Writes the waiting bytes. If that fails, a document that was made for them is deleted. It may block. */
    void deliver(Uri document) throws IOException {
        boolean wasEmpty = isEmpty(document);
        try {
            Documents.write(resolver, document, waiting.readFully());
        } catch (IOException | RuntimeException error) {
            if (wasEmpty) DocumentsContract.deleteDocument(resolver, document);
            throw error;
        } finally {
            waiting.delete();
        }
    }

    /** A document of unknown size does not count as empty, as it may be an earlier file. */
    private boolean isEmpty(Uri document) {
        try (Cursor row = resolver.query(document, new String[] {OpenableColumns.SIZE}, null, null, null)) {
            row.moveToFirst();
            int size = row.getColumnIndexOrThrow(OpenableColumns.SIZE);
            return !row.isNull(size) && row.getLong(size) == 0;
        } catch (RuntimeException error) {
            return false;
        }
    }
}
