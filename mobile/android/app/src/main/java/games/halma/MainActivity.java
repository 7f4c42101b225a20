package games.halma;

import android.app.NativeActivity;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.Process;
import android.view.HapticFeedbackConstants;

/** Hosts the Rust library, which draws on the whole window. */
public final class MainActivity extends NativeActivity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        // The game takes the content view's rectangle as its safe area.
        findViewById(android.R.id.content).setFitsSystemWindows(true);
    }

    /** The game calls this from its own thread. Haptic feedback needs no permission. */
    public void tick() {
        runOnUiThread(() -> getWindow().getDecorView().performHapticFeedback(HapticFeedbackConstants.KEYBOARD_TAP));
    }

    @Override
    protected void onDestroy() {
        // NativeActivity would wait for ever for winit's event loop. The game is saved after every move.
        Process.killProcess(Process.myPid());
        super.onDestroy();
    }
}
