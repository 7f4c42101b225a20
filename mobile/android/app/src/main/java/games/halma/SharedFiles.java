package games.halma;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLConnection;

/** Lets the app that the player picks in the share sheet read the file that is shared, and no other. */
public final class SharedFiles extends ContentProvider {
    private static final long DAY_MILLIS = 24 * 60 * 60 * 1000;

    /** Keeps a file for sharing, and returns its address. Another app may read it late, so it stays for a day. */
    static Uri offer(Context context, String name, byte[] bytes) throws IOException {
        File folder = folder(context);
        folder.mkdirs();
        File[] earlier = folder.listFiles();
        for (File file : earlier == null ? new File[0] : earlier) {
            if (System.currentTimeMillis() - file.lastModified() > DAY_MILLIS) file.delete();
        }
        try (OutputStream stream = new FileOutputStream(new File(folder, name))) {
            stream.write(bytes);
        }
        String authority = context.getPackageName() + ".shared";
        return new Uri.Builder().scheme("content").authority(authority).appendPath(name).build();
    }

    private static File folder(Context context) {
        return new File(context.getCacheDir(), "shared");
    }

    /** Only the last part of a name counts, so that no address leads out of the folder. */
    private File file(Uri address) {
        return new File(folder(getContext()), new File(String.valueOf(address.getLastPathSegment())).getName());
    }

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException {
        return ParcelFileDescriptor.open(file(address), ParcelFileDescriptor.MODE_READ_ONLY);
    }

    @Override
    public String getType(Uri address) {
        return URLConnection.guessContentTypeFromName(file(address).getName());
    }

    @Override
    public Cursor query(Uri address, String[] columns, String selection, String[] arguments, String order) {
        String[] known = {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
        MatrixCursor cursor = new MatrixCursor(columns == null ? known : columns, 1);
        File file = file(address);
        // A column that was not asked for is passed over, and an unknown one stays null.
        cursor.newRow().add(OpenableColumns.DISPLAY_NAME, file.getName()).add(OpenableColumns.SIZE, file.length());
        return cursor;
    }

    @Override
    public Uri insert(Uri address, ContentValues values) {
        throw new UnsupportedOperationException("Shared files can only be read.");
    }

    @Override
    public int update(Uri address, ContentValues values, String selection, String[] arguments) {
        return 0;
    }

    @Override
    public int delete(Uri address, String selection, String[] arguments) {
        return 0;
    }
}
