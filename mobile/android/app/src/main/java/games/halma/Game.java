package games.halma;

/** The ways into the Rust library. src/platform/mobile/android/callbacks.rs is the other side. */
final class Game {
    static {
        // NativeActivity loads it too, but not so that native methods are found in it.
        System.loadLibrary("halma_mobile");
    }

    private Game() {}

    /** Answers a question. Null means that the player has called it off. Only a ticket's first answer counts. */
    static native void answer(int ticket, String text);

    static native void fail(int ticket);

    static native void openFile(String address);

    static native void openText(String text);

    static native void follow(String link);
}
