<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:tools="http://schemas.android.com/tools">
    <style name="Theme.Halma" parent="android:Theme.Material.NoActionBar">
        <item name="android:statusBarColor">@color/table</item>
        <item name="android:navigationBarColor">@color/table</item>
        <item name="android:windowLayoutInDisplayCutoutMode" tools:targetApi="28">shortEdges</item>
        <!-- The launch screen, before Android 12 and from it. -->
        <item name="android:windowBackground">@drawable/launch_screen</item>
        <item name="android:windowSplashScreenBackground" tools:targetApi="31">@color/table</item>
    </style>
</resources>
