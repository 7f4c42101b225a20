package games.halma;

import android.app.AlertDialog;
import android.content.Context;
import android.text.InputType;
import android.view.WindowManager;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;
import android.widget.FrameLayout;
import java.text.Normalizer;

/** Asks for a line of text in a real field, as only that works with every input method. */
final class TextDialog {
    private static final int MARGIN_DP = 20;

    private TextDialog() {}

    static void show(Context context, int ticket, String title, String text, boolean isSelected, String refusal) {
        AlertDialog.Builder builder = new AlertDialog.Builder(context);
        EditText field = new EditText(builder.getContext());
        field.setInputType(InputType.TYPE_CLASS_TEXT);
        field.setImeOptions(EditorInfo.IME_ACTION_DONE);
        field.setText(text);
        field.setSelection(isSelected ? 0 : text.length(), text.length());
        FrameLayout frame = new FrameLayout(builder.getContext());
        int margin = Math.round(MARGIN_DP * context.getResources().getDisplayMetrics().density);
        frame.setPadding(margin, 0, margin, 0);
        frame.addView(field);

        // The game's fonts have accented letters, but no loose accents.
        Runnable confirm = () -> Game.answer(ticket, Normalizer.normalize(field.getText(), Normalizer.Form.NFC));
        AlertDialog dialog = builder
            .setTitle(title)
            .setMessage(refusal.isEmpty() ? null : refusal)
            .setView(frame)
            .setPositiveButton(android.R.string.ok, (source, button) -> confirm.run())
            .setNegativeButton(android.R.string.cancel, null)
            .setOnDismissListener(source -> Game.answer(ticket, null))
            .create();
        field.setOnEditorActionListener((source, action, key) -> {
            confirm.run();
            dialog.dismiss();
            return true;
        });
        dialog.getWindow().setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE);
        dialog.show();
        field.requestFocus();
    }
}
