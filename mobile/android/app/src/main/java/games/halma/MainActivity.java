package games.halma;

import android.app.NativeActivity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Bundle;
import android.os.Process;
import android.util.Log;
import android.view.HapticFeedbackConstants;
import android.view.View;
import android.view.accessibility.AccessibilityManager;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Hosts the Rust library, which draws on the whole window and calls the public methods from its own threads.
 * Those that take a ticket answer later, through {@link Game}.
 */
public final class MainActivity extends NativeActivity {
    /** The request code of saving, which a later process must recognise. No ticket is 0. */
    private static final int SAVE = 0;

    private volatile int savingTicket;
    private volatile FutureTask<Void> writing;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        // The game takes the content view's rectangle as its safe area.
        findViewById(android.R.id.content).setFitsSystemWindows(true);
        // An activity that is restored has had its intent already.
        if (state == null) Arrivals.take(getIntent());
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        Arrivals.take(intent);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent file) {
        Uri document = result == RESULT_OK && file != null ? file.getData() : null;
        if (request == SAVE) save(document);
        Game.answer(request == SAVE ? savingTicket : request, document == null ? null : document.toString());
    }

    @Override
    protected void onDestroy() {
        // NativeActivity would wait for ever for winit's event loop, and no later activity in this process could
        // make another. The game is saved after every move.
        Process.killProcess(Process.myPid());
        super.onDestroy();
    }

    /** Leaves as the Home button does. Ending the activity would have to end the process too. */
    public void leave() {
        runOnUiThread(() -> moveTaskToBack(true));
    }

    /** Gives a short tick as haptic feedback, which needs no permission. */
    public void tick() {
        runOnUiThread(() -> getWindow().getDecorView().performHapticFeedback(HapticFeedbackConstants.KEYBOARD_TAP));
    }

    /** The view in which a screen reader is to find the game, or null if none is running. */
    public View viewToRead() {
        boolean isRead = getSystemService(AccessibilityManager.class).isTouchExplorationEnabled();
        return isRead ? findViewById(android.R.id.content) : null;
    }

    public String language() {
        return Locale.getDefault().toLanguageTag();
    }

    public void askText(int ticket, String title, String text, boolean isSelected, String refusal) {
        attempt(ticket, () -> TextDialog.show(this, ticket, title, text, isSelected, refusal));
    }

    public void share(int ticket, String text) {
        showShareSheet(ticket, new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text));
    }

    /** Keeps a file for {@link #shareFile}, and returns its address. */
    public String offerFile(String name, byte[] bytes) throws IOException {
        return SharedFiles.offer(this, name, bytes).toString();
    }

    public void shareFile(int ticket, String address, String type) {
        Uri file = Uri.parse(address);
        Intent send = new Intent(Intent.ACTION_SEND).setType(type).putExtra(Intent.EXTRA_STREAM, file);
        // The sheet itself may read only what is in the clip, and needs it for its preview.
        send.setClipData(ClipData.newRawUri("", file));
        showShareSheet(ticket, send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION));
    }

    public void copy(int ticket, String text) {
        attempt(ticket, () -> {
            getSystemService(ClipboardManager.class).setPrimaryClip(ClipData.newPlainText("", text));
            Game.answer(ticket, null);
        });
    }

    public void paste(int ticket) {
        attempt(ticket, () -> {
            ClipData clip = getSystemService(ClipboardManager.class).getPrimaryClip();
            // Not coerceToText, which would read the whole of a file that has been copied.
            CharSequence text = clip == null ? null : clip.getItemAt(0).getText();
            Game.answer(ticket, text == null ? null : text.toString());
        });
    }

    public void chooseFile(int ticket) {
        askForDocument(ticket, ticket, new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"));
    }

    /** Keeps the bytes that the next {@link #createFile} saves. */
    public void holdFile(byte[] bytes) throws IOException {
        new Saving(this).hold(bytes);
    }

    public void createFile(int ticket, String name, String type) {
        savingTicket = ticket;
        Intent create = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType(type);
        askForDocument(ticket, SAVE, create.putExtra(Intent.EXTRA_TITLE, name));
    }

    public String fileName(String address) {
        return Documents.name(getContentResolver(), Uri.parse(address));
    }

    public byte[] readFile(String address, int mostBytes) throws IOException {
        return Documents.readStart(getContentResolver(), Uri.parse(address), mostBytes);
    }

    /** Waits until the file is written. Call it after {@link #createFile} has answered with an address. */
    public void awaitWritten() throws ExecutionException, InterruptedException {
        writing.get();
    }

    private void save(Uri document) {
        Saving saving = new Saving(this);
        if (document == null) {
            saving.callOff();
            return;
        }
        writing = new FutureTask<>(() -> {
            saving.deliver(document);
            return null;
        });
        new Thread(writing).start();
    }

    private void showShareSheet(int ticket, Intent send) {
        attempt(ticket, () -> {
            startActivity(Intent.createChooser(send, null));
            Game.answer(ticket, null);
        });
    }

    private void askForDocument(int ticket, int request, Intent intent) {
        attempt(ticket, () -> startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request));
    }

    /** Fails the ticket if the work throws. A device may lack the app that an intent needs, or forbid its use. */
    private void attempt(int ticket, Runnable work) {
        runOnUiThread(() -> {
            try {
                work.run();
            } catch (RuntimeException error) {
                Log.w("Halma", error);
                Game.fail(ticket);
            }
        });
    }
}
