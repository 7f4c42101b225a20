package games.halma;

import android.content.ContentResolver;
import android.content.Intent;
import android.net.Uri;

/** Passes on the file or the link that another app opens the game with. */
final class Arrivals {
    private Arrivals() {}

    static void take(Intent intent) {
        // The list of recent apps repeats the intent that first started this one.
        if ((intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0) return;
        if (Intent.ACTION_VIEW.equals(intent.getAction())) {
            Uri address = intent.getData();
            if (isFile(address)) Game.openFile(address.toString());
            else if (address != null) Game.follow(address.toString());
        } else if (Intent.ACTION_SEND.equals(intent.getAction())) {
            Object stream = intent.getParcelableExtra(Intent.EXTRA_STREAM);
            CharSequence text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
            if (isFile(stream)) Game.openFile(stream.toString());
            else if (text != null) Game.openText(text.toString());
        }
    }

    /** Whether this is a document's address. With a bare path, another app could name the game's own files. */
    private static boolean isFile(Object address) {
        return address instanceof Uri && ContentResolver.SCHEME_CONTENT.equals(((Uri) address).getScheme());
    }
}
