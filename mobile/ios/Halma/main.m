// Sets up sound, then hands the process to the Rust library.

#import <AVFAudio/AVFAudio.h>

void halma_main(void);

int main(void) {
    @autoreleasepool {
        // Ambient sound lets the player's music go on, and obeys the silent switch.
        NSError *error = nil;
        if (![AVAudioSession.sharedInstance setCategory:AVAudioSessionCategoryAmbient error:&error]) {
            NSLog(@"The audio session was refused: %@", error);
        }
    }
    halma_main();
    return 0;
}
