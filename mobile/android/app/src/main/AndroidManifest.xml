<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- Only for online tables and the leaderboard. -->
    <uses-permission android:name="android.permission.INTERNET" />

    <!-- Bevy draws with Vulkan, here at least version 1.1. -->
    <uses-feature
        android:name="android.hardware.vulkan.version"
        android:required="true"
        android:version="0x401000" />

    <!-- Without the Back callback, Back reaches the game as a key. -->
    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:dataExtractionRules="@xml/extraction_rules"
        android:enableOnBackInvokedCallback="false"
        android:fullBackupContent="@xml/backup_content"
        android:icon="@mipmap/ic_launcher"
        android:label="@string/app_name"
        android:localeConfig="@xml/languages"
        android:theme="@style/Theme.Halma">

        <!-- The game handles every change itself, as it cannot be restarted inside its process. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="colorMode|density|fontScale|fontWeightAdjustment|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="fullUser">
            <meta-data
                android:name="android.app.lib_name"
                android:value="halma_mobile" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>

            <!-- The game's page, whose links hold a table or a game. The server's other pages stay in the browser. -->
            <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" />
                <data android:host="${siteHost}" />
                <data android:path="${sitePath}" />
                <data android:path="${sitePath}index.html" />
            </intent-filter>

            <!-- The links of a game that knows no site. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="halma" />
            </intent-filter>

            <!-- A record has the type of any unknown file, and its address need not show its ending. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:mimeType="application/octet-stream" />
            </intent-filter>

            <!-- A record or a link from another app's share sheet. -->
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="application/octet-stream" />
                <data android:mimeType="text/plain" />
            </intent-filter>
        </activity>

        <!-- A picture on its way to the share sheet. Only the app that the player picks there can read it. -->
        <provider
            android:name=".SharedFiles"
            android:authorities="${applicationId}.shared"
            android:exported="false"
            android:grantUriPermissions="true" />
    </application>
</manifest>
